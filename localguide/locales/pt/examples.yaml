# Model-translated. en/examples.yaml says what each part is for.
# They are worded as in Portugal and as in Brazil.
intents:
  greeting:
    - "Olá"
    - "Bom dia!"
    - "Boa tarde"
    - "Boa noite"
    - "Oi, tudo bem?"
  thanks:
    - "Obrigado!"
    - "Muito obrigada pela ajuda"
    - "Valeu, ajudou bastante"
  goodbye:
    - "Adeus"
    - "Tchau"
    - "Até logo"
  about:
    - "Quem és tu?"
    - "Em que você pode me ajudar?"
    - "Você é uma pessoa real?"
    - "Quem te criou?"
  live:
    - "O meu voo está atrasado?"
    - "O metro está a funcionar normalmente agora?"
    - "Tem greve de ônibus hoje?"
    - "Que eventos há este fim de semana?"
    - "Quem ganhou o jogo ontem?"
  guides:
    - "Onde fica o posto de turismo?"
    - "Qual é a altura do Cristo Redentor?"
    - "Em que ano foi construído o Coliseu?"
    - "Quem viveu no Palácio da Pena?"
    - "Fale-me sobre Machu Picchu"
    - "Me indica três pratos típicos de Salvador"
    - "Onde podemos jantar hoje à noite?"
    - "Quanto custa o bilhete do elétrico?"
    - "preço do ingresso para a Alhambra"
    - "A que horas fecha o Museu Britânico?"
    - "As lojas abrem aos domingos?"
    - "Faz muito calor em agosto?"
    - "Qual é a época das chuvas?"
    - "Qual é a moeda local?"
    - "É seguro andar a pé à noite?"
    - "Oi, como faço para ir do aeroporto ao centro?"
    - "Como é o tempo no inverno?"
    - "Como é o clima da região?"
    - "O que fazer se chover?"
    - "Quanto tempo demora de autocarro?"
    - "De quanto tempo preciso em Veneza?"
    - "Que horas começa o passeio?"
    - "Em que dia fecha?"
    - "Onde posso trocar euros?"
    - "Quanto custa em euros?"
    - "Em que dia é a feira?"
    - "A que horas é a missa?"
    - "Até que horas fica aberto?"
    - "Quando é o Carnaval?"
    - "temperatura média"
    - "Qual é a temperatura da água?"
    - "Qual é o tempo de viagem de trem?"
    - "Quanto fica em reais?"
    - "40 euros é muito?"
    - "Como é o clima no Peru?"
    - "Três dias chegam para Roma?"
    - "O passe é válido por dois dias?"
    - "Onde fica a biblioteca da universidade?"
    - "O que dizem os historiadores sobre o castelo?"
    - "Onde posso comprar papel?"
    - "Há informações sobre a catedral?"
  followup:
    - "A que horas fecha?"
    - "Quanto custa?"
    - "Como chego lá?"
    - "Quando foi construído?"
    - "Qual é a altura?"
    - "A que horas é?"
    - "Que horas abre?"
  more:
    - "Conte-me mais"
    - "Mais detalhes"
  weather:
    - "Como está o tempo em Coimbra?"
    - "Vai chover esta tarde?"
    - "previsão do tempo"
    - "Está frio lá fora?"
    - "Preciso de guarda-chuva hoje?"
    - "Qual é a previsão para o fim de semana?"
    - "Quantos graus estão agora?"
    - "Devo levar casaco hoje à noite?"
    - "Vai nevar esta semana em Berlim?"
    - "Vai fazer sol no sábado?"
    - "Está muito vento?"
    - "Como vai estar o tempo amanhã?"
    - "Tem previsão de tempestade para hoje?"
    - "Está a chover?"
    - "Tá chovendo?"
    - "Como está o clima no Recife?"
    - "Preciso de casaco?"
    - "Vai chover na segunda?"
    - "Que tempo faz hoje?"
    - "Qual é a temperatura agora?"
  weather.sun:
    - "A que horas é o pôr do sol hoje?"
    - "Que horas o sol nasce amanhã?"
  clock.time:
    - "Que horas são?"
    - "Que horas são em Nova Iorque?"
    - "Diz-me as horas"
    - "hora local na Austrália"
    - "Que horas são agora no Japão?"
    - "Me fala que horas são na Alemanha"
  clock.date:
    - "Qual é a data de hoje?"
    - "Que dia é amanhã?"
    - "Em que dia da semana cai 12 de junho?"
    - "Que dia do mês é a próxima terça-feira?"
    - "Hoje é quinta?"
  clock.difference:
    - "Qual é a diferença horária para Chicago?"
    - "Quantas horas de fuso tem entre Viena e Seul?"
  exchange:
    - "A quanto está o dólar?"
    - "Quantos reais dá 50 euros?"
    - "taxa de câmbio"
    - "Qual a cotação do dólar?"
    - "Qual é a cotação do euro hoje?"
    - "Converter 50 dólares em ienes"
    - "Qual é o câmbio da libra para o euro?"
  sum:
    - "Quanto é 12 mais 30?"
    - "Subtrai 8 de 50"
    - "7 vezes 13"
    - "Dividir 90 euros por 3 pessoas"
    - "600 dividido por 8"
    - "18 por cento de 250"
    - "gorjeta de 15% sobre 80 euros"
    - "30% de desconto em 120"
    - "Quanto dá 90 menos 35?"
    - "calcule 5% de 1400"
  papers:
    - "Há estudos sobre a Torre de Pisa?"
    - "Procure artigos científicos sobre o betão romano"
    - "Que pesquisas existem sobre as pirâmides?"
    - "Existe investigação académica sobre o turismo em Veneza?"
    - "Há alguma pesquisa sobre isso?"
    - "Há pesquisas sobre o telhado do palácio?"
    - "Há artigos científicos sobre o metro?"
  another:
    - "E amanhã?"
    - "E em Lisboa?"
    - "E em dólares?"
    - "Então e em libras?"
    - "E 150?"
    - "E no domingo?"
  plan:
    - "Planeia o meu dia"
    - "Faz um roteiro de três dias"
    - "O que podemos ver amanhã?"
    - "Temos um dia no Porto, o que fazemos?"
    - "O que fazer em três dias?"
    - "Três dias, museus e parques"

ways:
  nearest:
    - "Preciso de uma farmácia"
    - "Onde posso levantar dinheiro?"
    - "Conhece algum supermercado nesta zona?"
    - "O que há para ver por aqui?"
  way:
    - "Como vou para o Louvre?"
    - "Que elétrico vai do Rossio a Belém?"
    - "Leve-me ao Panteão"
    - "Gostaria de chegar ao Prado"
  distance:
    - "O Coliseu fica longe?"
  other:
    - "Os banheiros são gratuitos?"
    - "As farmácias abrem ao domingo?"
    - "Quanto tempo dura a visita ao Louvre?"
    - "Como consigo um visto?"
    - "Quem construiu o Panteão?"
    - "A zona perto de Termini é perigosa?"

usual_questions:
  tip: ["Quanto se deixa de gorjeta?", "É preciso dar gorjeta?"]
  taxi_tip: ["É costume dar gorjeta ao taxista?"]
  water: ["Pode-se beber a água da torneira?", "A água é potável?"]
  to_airport: ["Como chego ao aeroporto?"]
  from_airport: ["Como vou do aeroporto para o centro?"]
  airport_taxi_fare: ["Quanto custa um táxi do aeroporto?"]
  taxi_fare: ["Quanto custa um táxi?"]
  call_taxi: ["Como chamo um táxi?", "Tem aplicativo de táxi?"]
  fare: ["Quanto custam os transportes públicos?", "Quanto custa um bilhete de metro?", "Quanto é a passagem de metrô?"]
  buy_ticket: ["Onde compro bilhetes para os transportes públicos?"]
  metro_hours: ["Qual é o horário do metro?", "A que horas passa o último metro?", "Que horas passa o primeiro metrô?"]
  night_bus: ["Há autocarros noturnos?", "Tem ônibus de madrugada?"]
  bicycle: ["Posso alugar uma bicicleta?"]
  car: ["Vale a pena alugar um carro?"]
  parking: ["Onde posso estacionar?", "Tem estacionamento?"]
  currency: ["Qual é a moeda local?"]
  exchange: ["Onde posso trocar dinheiro?"]
  cards: ["Posso pagar com cartão?", "Aceitam cartão de crédito?"]
  cash_machine: ["Onde há um multibanco?", "Onde tem um caixa eletrônico?", "Onde posso levantar dinheiro?", "Onde posso sacar dinheiro?"]
  bargaining: ["É normal regatear?", "Dá para pechinchar?"]
  visa: ["Preciso de visto?"]
  night_safety: ["É seguro à noite?"]
  pickpockets: ["Há carteiristas?", "Tem batedor de carteira?"]
  scams: ["Quais são as burlas mais comuns?", "Quais são os golpes mais comuns?"]
  pharmacy: ["Onde há uma farmácia?"]
  hospital: ["Onde fica um hospital?"]
  tourist_office: ["Onde fica o posto de turismo?"]
  toilets: ["Onde é a casa de banho?", "Onde fica o banheiro?"]
  luggage: ["Onde posso deixar as malas?"]
  free_wifi: ["Onde há wifi grátis?"]
  wifi_password: ["Qual é a senha do wifi?", "Qual é a palavra-passe do wifi?"]
  sim_card: ["Onde compro um cartão SIM?", "Onde compro um chip de celular?"]
  english: ["As pessoas falam inglês?"]
  smoking: ["É permitido fumar?"]
  dogs: ["Aceitam cães?", "Posso levar meu cachorro?"]
  shop_hours: ["Qual é o horário das lojas?", "As lojas abrem aos domingos?"]
  season: ["Qual é a melhor época para visitar?"]
  snow: ["Neva no inverno?"]
  heat: ["Faz muito calor no verão?"]
  vegetarian: ["O que podem comer os vegetarianos?", "Tem comida vegana?"]
  area: ["Qual é a melhor zona para ficar?", "Qual é o melhor bairro para se hospedar?"]
  swimming: ["Onde posso nadar?", "Há praia?"]
  view: ["Onde fica a melhor vista?"]
  check_in: ["A que horas é o check-in?"]
  check_out: ["A que horas é o check-out?", "Até que horas tenho de deixar o quarto?"]
  breakfast: ["A que horas é o pequeno-almoço?", "Que horas é o café da manhã?"]
  dinner: ["A que horas é o jantar?"]
  laundry: ["Posso lavar roupa?", "Tem máquina de lavar?"]
  lift: ["Há elevador?"]
  supermarket: ["Onde há um supermercado?"]

# A clause ends at "é" as it does at "e", so no example holds it.
wishes:
  want:
    - "acrescenta X"
    - "mais X"
    - "queríamos mais X"
    - "queremos ver o X"
    - "gosto de X"
    - "com X"
    - "temos interesse em X"
    - "um dia de X"
    - "também gostaria de visitar a X"
    - "inclui os X"
    - "adoramos as X"
    - "pode adicionar X"
    - "gostamos muito de X"
    - "quero conhecer X"
  want.keep:
    - "não tires X"
    - "não queremos perder X"
    - "mantém X"
  drop:
    - "tira X"
    - "tirar a X visita"
    - "remove a X paragem"
    - "retirar X"
    - "retire X"
    - "já vimos X"
    - "apaga X"
    - "pode tirar X do roteiro"
    - "elimina X"
  drop.dislike:
    - "sem X"
    - "não gosto de X"
    - "detesto X"
    - "não temos interesse em X"
    - "não quero X"
    - "evita X"
    - "nada de X"
    - "acho X uma seca"
    - "não queremos visitar X"
    - "odeio X"
    - "nem X"
    - "chato"
  fewer:
    - "menos X"
    - "demasiados X"
    - "não tantos X"
  swap:
    - "troca X por X"
    - "substitui o X pela X"
    - "em vez de X põe X"
    - "trocar a X pelo X"
  swap.new_first:
    - "X em vez de X"
    - "X ao invés do X"
    - "antes X do que X"
  origin:
    - "a partir de X"
    - "saindo do X"
    - "o nosso hotel fica perto da X"
    - "começamos em X"
    - "estamos hospedados na X"
    - "começar na X"
  start:
    - "sair às 9"
    - "a partir das 9h"
    - "começar às 10:30"
    - "não antes das 11h"
  finish:
    - "até às 18h"
    - "terminar às 16h"
    - "voltar antes das 17 horas"
  span:
    - "das 10h às 16h"
    - "entre as 9 e as 14"
  start_later:
    - "começar mais tarde"
    - "podemos começar um pouco mais tarde"
    - "cedo demais"
    - "não queremos acordar cedo"
  start_earlier:
    - "começar mais cedo"
    - "partir mais cedo"
  finish_later:
    - "terminar mais tarde"
    - "ficar na rua até mais tarde"
  finish_earlier:
    - "acabar mais cedo"
    - "voltar mais cedo"
  less_walking:
    - "andar menos"
    - "não consigo caminhar muito"
    - "distâncias curtas"
    - "pouco a pé"
  more_walking:
    - "gostamos de caminhar"
    - "andar mais"
  slower:
    - "mais devagar"
    - "um ritmo tranquilo"
    - "muito cansativo"
    - "sem pressa"
    - "com calma"
  faster:
    - "ver o máximo possível"
    - "mais visitas"
    - "um ritmo intenso"
  free:
    - "só lugares gratuitos"
    - "sem pagar entrada"
    - "apenas coisas grátis"
  paid:
    - "podemos pagar bilhetes"
    - "não precisa de ser grátis"
  more_days:
    - "mais um dia"
    - "acrescenta outro dia"
  fewer_days:
    - "um dia a menos"
    - "tira um dia"
  want.within:
    - "em X"
    - "X em X"
  origin.near:
    - "perto de X"
    - "à volta de X"
    - "na zona de X"
  indoors:
    - "se chover"
    - "um dia de chuva"
    - "está a chover"
    - "só lugares cobertos"
  stay.longer:
    - "mais tempo em X"
    - "mais tempo no X"
    - "ficar mais tempo na X"
  stay.shorter:
    - "menos tempo em X"
    - "uma visita mais curta ao X"
  undo:
    - "desfazer"
    - "desfaz isso"
    - "volta à versão anterior"
  beyond:
    - "acessível em cadeira de rodas"
    - "algo barato"
    - "reserva os bilhetes"
  chatter:
    - "faz-me um roteiro"
    - "temos três dias"
    - "o que posso fazer"
    - "a nossa primeira vez aqui"
    - "por favor"
    - "melhor na sexta-feira"
    - "quero um plano para amanhã"
  approve:
    - "Está bom assim"
    - "sim"
    - "está bem"
    - "pode ser"
    - "parece-me bem"
    - "está ótimo"
