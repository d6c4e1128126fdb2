# The base of every guide's config. PaperLens adds each guide's name, pages and theme override to it.
# To change a setting, put that setting alone in papers/custom/mkdocs.yml.
site_name: PaperLens

# MkDocs empties this folder, so a plain `mkdocs build`, which builds docs/, must not aim at site/.
site_dir: build/manual

theme:
  name: material
  font: false # the default fonts come from another host
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: { icon: material/weather-night, name: Switch to dark mode }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: { icon: material/weather-sunny, name: Switch to light mode }

plugins:
  - search:
      lang: en
      separator: '[\s\-,:;=()\[\]"“”/]+|\.(?!\d)'
      pipeline: [stopWordFilter]

# A citation's anchor is in the theme's paper panel, which a check of the Markdown cannot see.
validation:
  links:
    anchors: ignore

# Pages hold text from papers and models. Extensions that read files or set attributes must stay off.
markdown_extensions:
  - admonition
