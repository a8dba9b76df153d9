from site_tests.benchmarks import library, page

page.main()
print()
library.main()
