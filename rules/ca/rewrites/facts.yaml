# The words from which figures, dates and times are read. rules/es/rewrites/facts.yaml explains the keys.
units:
  euro: euros?, eur
  cent: cèntims?
  dollar: dòlars?
  percent: per cent
  second: segons
  minute: minuts?, min
  hour: hor(a|es), h
  day: di(a|es), jornad(a|es), nits?
  week: setman(a|es)
  fortnight: quinzen(a|es)
  month: mes(os)?, mensualitats?
  quarter: trimestres?
  half-year: semestres?
  year: anys?
  five-years: lustres?, quinquennis?
  decade: dècad(a|es)
  century: segles?
  microgram: micrograms?, mcg, µg
  milligram: mil·ligrams?, mg
  gram: grams?, gr?
  kilogram: quilos?, quilograms?, kg
  tonne: ton(a|es)
  millilitre: mil·lilitres?, ml
  centilitre: centilitres?, cl
  litre: litres?
  millimetre: mil·límetres?, mm
  centimetre: centímetres?, cm
  metre: metres?, m
  kilometre: quilòmetres?, km
  square-metre: metres? quadrats?, m2, m²
  hectare: hectàre(a|es)
  degree: graus?, [º°]c
  time: vegad(a|es), cops?, preses, ocasions
  dose: >
    (sola? |únic |única )?(comprimits?|pastill(a|es)|càpsul(a|es)|píndol(a|es)|got(a|es)|sobres|dosis?|pegats?),
    culler(ad|adet|et)(a|es), inhalaci(ó|ons), polvoritzaci(ó|ons), injecci(ó|ons), supositoris?, sobre(?= (al|cada|per))
  dozen: dotzen(a|es)
of: de l any, del?, d
and_a_half: i mi(g|tja)
and_cents: amb, i
fractions:
  0.5: la meitat, (?<!al )(?<!el )(?<!del )mig, mitja
  0.25: un quart(?= d), un quart(?= de), (una|la) quarta part
  0.75: tres quarts, (les )?tres quartes parts
  0.3333: un terç, (una|la) tercera part
  0.6667: dos terços, dues terceres parts
  0.2: un cinquè, (una|la) cinquena part
  0.1: (una|la) desena part
out_of: de cada, [a-zà-ú]+ de cada
every: cada
rates:
  hour: (cada|per) hora
  day: diari(s|ament)?, diàri(a|es|ament), (al|cada|per|el) dia(?! [0-9]), tots els dies, cada (nit|matí|vespre)
  week: setmanal*, (a la|cada|per|la) setmana(?! (que|passada|vinent)), totes les setmanes
  fortnight: quinzenal*
  month: mensual(s|ment)?, (al|cada|per|el) mes(?! (de|d|que|passat|vinent)), tots els mesos
  two-months: bimestral*
  quarter: trimestral*, (al|cada|per) trimestre
  four-months: quadrimestral*
  half-year: semestral*, (al|cada|per) semestre
  year: anual(s|ment)?, (a l|cada|per|l) any(?! ([0-9]|que|passat|vinent)), tots els anys
  two-years: biennal*
implied:
  - {words: "(major|menor)* d edat, menors?, adult(a|s|es)?", value: 18, unit: year}
  - {words: "tot el dia, dia i nit, nit i dia, a qualsevol hora", value: 24, unit: hour}
  - {words: "gratis, gratuït*, de franc, sense cost", value: 0, unit: euro}
  - {words: "tot, tota, totalitat, íntegr*", value: 100, unit: percent}
  - {words: "quinzena", value: 15, unit: day}
  - {words: "trimestre", value: 3, unit: month}
  - {words: "semestre", value: 6, unit: month}
  - {words: "bienni", value: 2, unit: year}
  - {words: "lustre, quinquenni", value: 5, unit: year}
  - {words: "dècada, decenni", value: 10, unit: year}
  - {words: "segle, centenari", value: 100, unit: year}
  - {words: "ambd(ós|ues), doble, duplic*, parell, parella, matí i (tarda|vespre|nit)", value: 2, unit: count}
  - {words: "triple, triplic*", value: 3, unit: count}
  - {words: "desena", value: 10, unit: count}
  - {words: "vintena", value: 20, unit: count}
  - {words: "trentena", value: 30, unit: count}
  - {words: "centenar", value: 100, unit: count}
  - {words: "miler", value: 1000, unit: count}
kinds_of_day:
  working: hàbils?, laborables?, feiners?
  calendar: naturals?
ranges: a, al, i, o, fins al?
fillers: (el |els |l )?(pròxim |proper )?(dia|any|mes de|mes d|dilluns|dimarts|dimecres|dijous|divendres|dissabte|diumenge), els?, la, les, l, uns, unes
bounds_before:
  most: >
    fins( al?| als)?, màxima?( de| d| és| és de)?, com a (molt|màxim), menys (del?|d), menors? (de|d|a|que), inferiors? al?,
    per sota (del?|d), abans (del?|d), límit (de|d),
    (acaba|finalitza|caduca)(rà)? el, venç el, com a molt tard, a tot estirar
  least: >
    més (del?|d), mínima?( de| d| és| és de)?, com a mínim, almenys, pel cap baix, majors? (de|d|a|que), superiors? al?,
    per sobre (del?|d), a partir (del?|d), des (del?|d), després (del?|d), super(a|i|en|in|ar), passar (de|d), exced* (de|d|els|les), sobrepass*
bounds_after:
  most: com a (molt|màxim), o menys, màxim, a tot estirar
  least: com a mínim, o més, mínim, en endavant
about: uns, unes, gairebé, quasi, prop (del?|d), al voltant (del?|d), aproximadament, entorn (del?|d), més o menys, (poc|mica) (més|menys) (del?|d), cap a
or_so: aproximadament, més o menys
deadlines: >
  terminis?, abans (del?|d), fins (al|el|a l), dispos* (de|d), tens, té, teniu, tenen, dins (de|d|dels), caduc*, venç, venciment,
  data límit, com a molt tard, màxim
months: [gener, febrer, març, abril, maig, juny, juliol, agost, setembre, octubre, novembre, desembre]
weekdays: [dilluns, dimarts, dimecres, dijous, divendres, "dissabtes?", "diumenges?"]
weekend: caps? de setmana
relative_dates: >
  (any|mes) (passat|que ve|vinent|següent|anterior|en curs), (aquest|aquell|pròxim|proper|mateix) (any|mes), enguany, ahir,
  avui, demà, segles?, hàbils?, laborables?, feiners?, lectius?, entre setmana, festius?, naturals?, trimestre, estiu, quinzena
clock:
  before: (a|de|entre|i|són) les, a la(?= (1|una))
  hours: hor(a|es), h
  past: {30: i mitja, 15: i quart, -15: menys quart, 0: en punt}
  # Quarters count towards the next hour: dos quarts de cinc is 4:30.
  quarters: {-45: un quart (de|d), -30: (dos|2) quarts (de|d), -15: (tres|3) quarts (de|d)}
  plus: i
  minus: menys
  parts_of_day:
    morning: (del|al) matí, de la matinada
    afternoon: (de|a) la tarda, (del|al) vespre, del migdia, de la vesprada
    night: (de|a) la nit
  named: {12: migdia, 0: mitjanit}
citations: >
  lleis?, decrets?, articles?, arts?, apartats?, ordre, reglament, directiva, resolució, ordenança, circular, expedient,
  registre, referència, ref, dogc, boe, annex, capítol, disposició, sentència, acord, model, contracte, lot, sessió, codi,
  norma, instrucció
records: publica(t|da), aprova(t|da), adopta(t|da), (de|amb|en) data, dicta(t|da), signa(t|da), presenta(t|da), registra(t|da), celebra(t|da), inaugura(t|da), funda(t|da)
steps: pas, punt, opció, fase
calls: tru(c|qu)*, telèfons?, telefon*, tel, marca, marqueu, mòbil, whatsapp, fax
helplines: ["112", "016", "024", "061", "088", "091", "092", "010", "012", "060", "080", "116111"]
streets: carrer, avinguda, plaça, passeig, camí, carretera, ronda, rambla, travessera, passatge
