version: 1
name: العربية
direction: rtl
ocr: ara
