# Model-translated. Numbers in words.
# `starts` and `ends`: where one may begin and stop. `joins`: what may stand between its words.
# `no_number`: what only looks like one. A currency has become ¤ by then.
en:
  messages: {}
  cues: &spaced
    starts: '(?<![^\W\d])'
    ends: '(?![^\W\d])'
    joins: ' and '
    no_number: '(?!)'
  counts: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
    eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
    nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
    hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000}
tr:
  messages: {}
  cues: {<<: *spaced, joins: '(?!)', no_number: '\bbir(?= bahşiş)'}
  counts: {sıfır: 0, bir: 1, iki: 2, üç: 3, dört: 4, beş: 5, altı: 6, yedi: 7, sekiz: 8, dokuz: 9, "on": 10,
    yirmi: 20, otuz: 30, kırk: 40, elli: 50, altmış: 60, yetmiş: 70, seksen: 80, doksan: 90, yüz: 100,
    bin: 1000, milyon: 1000000, milyar: 1000000000}
de:
  messages: {}
  cues: {<<: *spaced, joins: und, no_number: '\bein(?= trinkgeld)'}
  counts: {"null": 0, ein: 1, eins: 1, eine: 1, einen: 1, einem: 1, einer: 1, zwei: 2, zweit: 2, drei: 3,
    dritt: 3, vier: 4, fünf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10, elf: 11, zwölf: 12,
    dreizehn: 13, vierzehn: 14, fünfzehn: 15, sechzehn: 16, siebzehn: 17, achtzehn: 18, neunzehn: 19,
    zwanzig: 20, dreißig: 30, vierzig: 40, fünfzig: 50, sechzig: 60, siebzig: 70, achtzig: 80, neunzig: 90,
    hundert: 100, tausend: 1000, million: 1000000, millionen: 1000000}
fr:
  messages: {}
  cues: {<<: *spaced, joins: '[ -]et[ -]', no_number: '\bpour cent\b|\bun(?= pourboire)'}
  counts: {zéro: 0, un: 1, une: 1, deux: 2, trois: 3, quatre: 4, cinq: 5, six: 6, sept: 7, huit: 8, neuf: 9,
    dix: 10, onze: 11, douze: 12, treize: 13, quatorze: 14, quinze: 15, seize: 16, vingt: 20, trente: 30,
    quarante: 40, cinquante: 50, soixante: 60, quatre-vingt: 80, quatre-vingts: 80, quatre vingt: 80,
    quatre vingts: 80, cent: 100, cents: 100, mille: 1000, million: 1000000, millions: 1000000}
es:
  messages: {}
  cues: {<<: *spaced, joins: ' y ', no_number: '\bpor cien(to)?\b|\buna?(?= propina| \d)'}
  counts: {cero: 0, un: 1, uno: 1, una: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8,
    nueve: 9, diez: 10, once: 11, doce: 12, trece: 13, catorce: 14, quince: 15, dieci: 10, veinte: 20,
    veinti: 20, treinta: 30, cuarenta: 40, cincuenta: 50, sesenta: 60, setenta: 70, ochenta: 80, noventa: 90,
    cien: 100, ciento: 100, cientos: 100, cientas: 100, quinientos: 500, quinientas: 500, setecientos: 700,
    setecientas: 700, novecientos: 900, novecientas: 900, mil: 1000, millón: 1000000, millones: 1000000}
ru:
  messages: {}
  cues: {<<: *spaced, joins: '(?!)'}
  counts: {ноль: 0, один: 1, одна: 1, одну: 1, одном: 1, одного: 1, два: 2, две: 2, двух: 2, двоих: 2, три: 3,
    трёх: 3, троих: 3, четыре: 4, четырёх: 4, четверых: 4, пять: 5, пяти: 5, пятерых: 5, шесть: 6, шести: 6,
    шестерых: 6, семь: 7, восемь: 8, девять: 9, десять: 10, одиннадцать: 11, двенадцать: 12, тринадцать: 13,
    четырнадцать: 14, пятнадцать: 15, шестнадцать: 16, семнадцать: 17, восемнадцать: 18, девятнадцать: 19,
    двадцать: 20, тридцать: 30, сорок: 40, пятьдесят: 50, шестьдесят: 60, семьдесят: 70, восемьдесят: 80,
    девяносто: 90, сто: 100, двести: 200, триста: 300, четыреста: 400, пятьсот: 500, шестьсот: 600,
    семьсот: 700, восемьсот: 800, девятьсот: 900, тысяча: 1000, тысячу: 1000, тысячи: 1000, тысяч: 1000,
    тыс: 1000, миллион: 1000000, миллиона: 1000000, миллионов: 1000000, млн: 1000000}
ar:
  messages: {}
  cues: {<<: *spaced, starts: '(?:(?<![^\W\d])|(?<=\b[لبو]))', joins: ' و ?'}
  counts: {صفر: 0, واحد: 1, واحدة: 1, اثنان: 2, اثنين: 2, اثنا: 2, ثلاث: 3, ثلاثة: 3, أربع: 4, أربعة: 4, خمس: 5,
    خمسة: 5, ست: 6, ستة: 6, سبع: 7, سبعة: 7, ثمان: 8, ثماني: 8, ثمانية: 8, تسع: 9, تسعة: 9, عشر: 10, عشرة: 10,
    أحد عشر: 11, اثنا عشر: 12, اثني عشر: 12, خمسة عشر: 15, عشرون: 20, عشرين: 20, ثلاثون: 30, ثلاثين: 30,
    أربعون: 40, أربعين: 40, خمسون: 50, خمسين: 50, ستون: 60, ستين: 60, سبعون: 70, سبعين: 70, ثمانون: 80,
    ثمانين: 80, تسعون: 90, تسعين: 90, مئة: 100, مائة: 100, مئتان: 200, مئتين: 200, مائتين: 200, ألف: 1000,
    آلاف: 1000, ألفان: 2000, ألفين: 2000, مليون: 1000000}
zh:
  messages: {}
  cues: {starts: '', ends: '', joins: '(?!)', no_number: '一[下共起般]|百分之'}
  counts: {零: 0, 一: 1, 二: 2, 两: 2, 兩: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10, 百: 100,
    千: 1000, 万: 10000, 萬: 10000, 亿: 100000000, 億: 100000000}
ja:
  messages: {}
  cues: {starts: '', ends: '', joins: '(?!)', no_number: '一[緒番般]|[1一]人(?=[あ当]たり|いくら)'}
  counts: {一: 1, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10, 百: 100, 千: 1000, 万: 10000,
    億: 100000000}
ko:
  messages: {}
  cues:
    starts: '(?<![^\W\d])(?<![\d¤])'
    ends: '(?:(?![^\W\d])|(?=[명장인을를은는의에]|사람|으?로))'
    joins: '(?!)'
    # Alone, 이 is nearly always "this" or a particle.
    no_number: '(?<![십백천])이(?![십백천만])|[1일]인당|한 (명|사람)당'
  counts: {일: 1, 이: 2, 삼: 3, 사: 4, 오: 5, 육: 6, 칠: 7, 팔: 8, 구: 9, 십: 10, 백: 100, 천: 1000, 만: 10000,
    억: 100000000, 한: 1, 두: 2, 세: 3, 네: 4, 다섯: 5, 여섯: 6, 일곱: 7, 여덟: 8, 아홉: 9, 열: 10}
