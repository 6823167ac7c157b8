version: 1
name: Français
ocr: fra
