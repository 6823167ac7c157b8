from localguide.language.catalog import shipped_languages

LANGUAGES = shipped_languages()
ENGLISH = LANGUAGES["en"]
