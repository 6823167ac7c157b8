version: 1
name: Nederlands
ocr: nld
