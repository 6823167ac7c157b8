version: 1
name: Italiano
ocr: ita
