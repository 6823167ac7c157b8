version: 1
name: Español
ocr: spa
