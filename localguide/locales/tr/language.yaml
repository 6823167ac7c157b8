version: 1
name: Türkçe
ocr: tur
