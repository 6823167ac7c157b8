version: 1
name: Deutsch
ocr: deu
