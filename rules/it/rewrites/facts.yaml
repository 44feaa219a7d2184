# The words from which figures, dates and times are read. rules/es/rewrites/facts.yaml explains the keys.
units:
  euro: euro, eur
  cent: centesim[oi]
  dollar: dollar[oi]
  percent: per cento, percento
  second: secondi
  minute: minut[oi], min
  hour: or[ae], h
  day: giorn[oi], gg, giornat[ae], nott[ei]
  week: settiman[ae]
  month: mes[ei], mensilità
  quarter: trimestr[ei]
  half-year: semestr[ei]
  year: ann[oi], annualità, enn[ei]
  five-years: quinquenni*
  decade: decenni*
  century: secol[oi]
  microgram: microgramm[oi], mcg, µg
  milligram: milligramm[oi], mg
  gram: gramm[oi], gr?
  kilogram: chil[oi], chilogramm[oi], kg
  tonne: tonnellat[ae]
  millilitre: millilitr[oi], ml
  centilitre: centilitr[oi], cl
  litre: litr[oi], lt
  millimetre: millimetr[oi], mm
  centimetre: centimetr[oi], cm
  metre: metr[oi], m
  kilometre: chilometr[oi], km
  square-metre: metr[oi] quadr*, mq, m2, m²
  hectare: ettar[oi]
  degree: grad[oi], [º°]c
  time: volt[ae], somministrazioni
  dose: >
    (sol[oa] |unic[oa] )?(compress[ae]|pastigli[ae]|pasticc(a|he)|capsul[ae]|pillol[ae]|gocc(ia|e)|bustin[ae]|dos[ei]|cerott[oi]),
    cucchiai(o|no|ni)?, inalazion[ei], spruzz[oi], iniezion[ei], puntur[ae], fial[ae], suppost[ae]
  dozen: dozzin[ae]
of: dell anno, di, del, d
and_a_half: e mezz[oa]
and_cents: e
fractions:
  0.5: (la )?metà, (?<!un )(?<!il )(?<!in )(?<!per )(?<!a )mezzo, mezza, mezz
  0.25: un quarto, quarto(?= d ora)
  0.75: tre quarti
  0.3333: un terzo
  0.6667: due terzi
  0.2: un quinto
  0.1: un decimo
out_of: su, [a-zà-ù]+ su
every: ogni
rates:
  hour: (ogni|all) ora
  day: giornalier*, quotidianamente, (al|ogni|per) giorno, al dì, tutti i giorni, ogni (notte|sera|mattina)
  week: settimanal*, (alla|a|ogni|per) settimana, tutte le settimane
  fortnight: quindicinal*
  month: mensil(e|i|mente), (al|ogni|per) mese, tutti i mesi
  two-months: bimestral*
  quarter: trimestral*, (al|ogni|per) trimestre
  four-months: quadrimestral*
  half-year: semestral*, (al|ogni|per) semestre
  year: annual(e|i|mente), annu[oaie], (all|ogni|per|l|ciascun) anno(?! ([0-9]|scorso|prossimo)), tutti gli anni
  two-years: biennal*
  three-years: triennal*
  five-years: quinquennal*
implied:
  - {words: "(maggior|minor)enn[ei], (maggiore|minore) età, minor[ei], adult[oaie], diciottenn[ei]", value: 18, unit: year}
  - {words: "ventenn[ei]", value: 20, unit: year}
  - {words: "trentenn[ei]", value: 30, unit: year}
  - {words: "quarantenn[ei]", value: 40, unit: year}
  - {words: "cinquantenn[ei]", value: 50, unit: year}
  - {words: "(ultra)?sessantenn[ei]", value: 60, unit: year}
  - {words: "(ultra)?sessantacinquenn[ei]", value: 65, unit: year}
  - {words: "(ultra)?settantenn[ei]", value: 70, unit: year}
  - {words: "(ultra)?ottantenn[ei]", value: 80, unit: year}
  - {words: "tutto il giorno, giorno e notte, a qualsiasi ora", value: 24, unit: hour}
  - {words: "gratis, gratuit*, senza costi", value: 0, unit: euro}
  - {words: "tutto, tutta, totalità, inter[oa], interamente", value: 100, unit: percent}
  - {words: "bimestre", value: 2, unit: month}
  - {words: "trimestre", value: 3, unit: month}
  - {words: "semestre", value: 6, unit: month}
  - {words: "biennio", value: 2, unit: year}
  - {words: "triennio", value: 3, unit: year}
  - {words: "lustro, quinquennio", value: 5, unit: year}
  - {words: "decennio, decennale", value: 10, unit: year}
  - {words: "secolo, centenario", value: 100, unit: year}
  - {words: "entramb[ie], doppi[oa], duplice, raddoppi*, paio, coppia, mattina e sera", value: 2, unit: count}
  - {words: "tripl*", value: 3, unit: count}
  - {words: "decina", value: 10, unit: count}
  - {words: "quindicina", value: 15, unit: count}
  - {words: "ventina", value: 20, unit: count}
  - {words: "trentina", value: 30, unit: count}
  - {words: "quarantennale", value: 40, unit: year}
  - {words: "trentennale", value: 30, unit: year}
  - {words: "ventennale", value: 20, unit: year}
  - {words: "centinaio", value: 100, unit: count}
  - {words: "migliaio", value: 1000, unit: count}
kinds_of_day:
  working: lavorativ[oi], ferial[ei]
  calendar: natural[ei], solar[ei], di calendario
ranges: a, al, ai, e, o, fino al?
fillers: (il |l )?(prossimo )?(giorno|anno|mese di|lunedì|martedì|mercoledì|giovedì|venerdì|sabato|domenica), il, i, gli, la, le, l, (le )?ore, euro, €
bounds_before:
  most: >
    (fino|sino) (a|ad|al|all|ai|alle), massim[oa]( di| è| è di)?, al più( tardi)?, meno (di|del|dell|della), minor[ei] di,
    inferior[ei] (a|ad|al|all|ai), sotto, al di sotto (di|del|dei), prima (di|del|dell|delle|dei), entro,
    (scade|termina|finisce) il, limite di, under
  least: >
    più (di|del|dell|della), minim[oa]( di| è| è di)?, almeno, maggior[ei] di, superior[ei] (a|ad|al|all|ai), sopra, oltre,
    al di sopra (di|del|dei), a (partire|decorrere) (da|dal|dall|dalle|dai), dal, dall, dalle, dopo, super(a|i|ano|ino|are), ecced*, oltrepass*, over
bounds_after:
  most: al massimo, o meno, al più tardi
  least: come minimo, o più, in su, in poi
about: circa, quasi, (intorno|attorno) (a|al|ai|all|alle), all incirca, più o meno, poco (più|meno) (di|del|della), pressappoco, sui
or_so: circa, più o meno
deadlines: termin[ei], entro, prima (di|del|dell), fino (al|all), hai, avete, scad*, al più tardi, non oltre, massimo
months: [gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre]
weekdays: [lunedì, martedì, mercoledì, giovedì, venerdì, "sabat[oi]", "domenic(a|he)"]
weekend: fine settimana, weekend
relative_dates: >
  (anno|mese) (scorso|prossimo|successivo|precedente|in corso), (scorso|prossimo|quest|questo|stesso|corrente) (anno|mese),
  ieri, oggi, domani, secol[oi], lavorativ[oi], ferial[ei], festiv[oi], natural[ei], trimestre, estate
clock:
  before: (alle|dalle|delle|(tra|fra|e|entro|verso|dopo|sono) le)( ore)?, ore, all(?= (1|una))
  hours: h
  past: {30: "e mezz[oa]", 15: e un quarto, 45: e tre quarti, -15: meno un quarto, 0: in punto}
  plus: e
  minus: meno
  parts_of_day:
    morning: (di|del|della) mattin[oa]
    afternoon: (di|del) pomeriggio, (di|della) sera
    night: (di|della) notte
  named: {12: mezzogiorno, 0: mezzanotte}
citations: >
  legg[ei], decret[oi], articol[oi], artt?, comm[ai], lgs, dlgs, dpr, dpcm, dgr, regolamento, direttiva, deliber*, determin*,
  ordinanza, circolare, pratica, protocollo, prot, registro, rif, allegato, capitolo, sentenza, modello, contratto, lotto,
  seduta, codice, norma, n, nr, tabella, paragrafo
records: pubblicat*, approvat*, adottat*, datat*, in data, emanat*, firmat*, sottoscritt*, presentat*, registrat*, inaugurat*, fondat*
steps: passo, passaggio, punto, opzione, fase
calls: chiam*, telefon*, tel, numero verde, cellulare, componi, comporre, whatsapp, fax, contatt*
helplines: ["112", "113", "114", "115", "118", "1522", "1500", "19696", "116117"]
streets: via, viale, piazza, piazzale, corso, largo, vicolo, strada, lungomare
