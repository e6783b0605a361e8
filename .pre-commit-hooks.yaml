- id: validate
  name: arcadegames validate
  description: Checks each Tiled map and proves that it can be won.
  entry: arcadegames validate
  args: [maps]
  language: python
  # A tileset, template or image can break maps that did not change, so the whole folder is checked.
  pass_filenames: false
  # pre-commit passes over a hook when a commit only deletes files.
  always_run: true
