version: 1
name: English
locale: en_GB
ocr: eng
