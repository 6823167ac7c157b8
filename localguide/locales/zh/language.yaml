version: 1
name: 中文
spaced: false
ocr: chi_sim
