"""In place of Arcade's own hook, which brings FFmpeg, fonts and pictures that the games do not use."""

from PyInstaller.utils.hooks import collect_data_files

USED = "shaders/**/*", "fonts/ttf/Liberation/*", "gamecontrollerdb.txt"

hiddenimports = ["arcade.gl.backends.opengl.provider"]
datas = collect_data_files("arcade", includes=["VERSION", *(f"resources/system/{each}" for each in USED)])
