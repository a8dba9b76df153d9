name = ""
scaled = 0
