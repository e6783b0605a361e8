- id: validate
  name: arcadegames validate
  description: Checks each Tiled map and proves that it can be won.
  entry: arcadegames validate
  args: [maps]
  language: python
  # A tileset, template or image can break maps that did not change, so the whole folder is checked.
  pass_filenames: false
  files: (?i)\.(tm[xj]|ts[xj]|t[xj]|json|png|jpe?g|gif|bmp|webp)$
