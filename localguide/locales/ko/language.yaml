version: 1
name: 한국어
spaced: false
ocr: kor
