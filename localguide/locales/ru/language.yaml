version: 1
name: Русский
ocr: rus
