site_name: Test course
site_url: !ENV SITE_URL
theme: {name: material, font: false, features: [navigation.instant, navigation.footer, toc.follow]}
markdown_extensions: [admonition, pymdownx.superfences]
plugins:
  - search
  - coursekit:
      id: test
      library: [shelf, counter]
      helpers: [drawings]
      glossary: docs/words.md
      data_folders: [stock]
      packages: [pandas, matplotlib]
      check_seconds: 2
