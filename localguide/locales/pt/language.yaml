version: 1
name: Português
locale: pt_PT
ocr: por
