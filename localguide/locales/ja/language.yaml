version: 1
name: 日本語
spaced: false
ocr: jpn
