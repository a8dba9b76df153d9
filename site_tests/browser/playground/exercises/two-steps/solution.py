name = "κ"
scaled = 20
