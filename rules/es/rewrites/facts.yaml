# The words from which figures, dates and times are read. docs/compare.md explains how phrases are written.
# What follows a number. rewrites/quantity.py has each unit's size.
units:
  euro: euros?, eur
  cent: céntimos?
  dollar: dólar(es)?
  percent: por ciento, por cien
  second: segundos?, seg
  minute: minutos?, min
  hour: horas?, h
  day: días?, jornadas?, noches?
  week: semanas?
  fortnight: quincenas?
  month: mes(es)?, mensualidad(es)?
  quarter: trimestres?
  half-year: semestres?
  year: años?
  five-years: lustros?, quinquenios?
  decade: décadas?
  century: siglos?
  microgram: microgramos?, mcg, µg
  milligram: miligramos?, mg
  gram: gramos?, gr?
  kilogram: kilos?, kilogramos?, kg
  tonne: toneladas?
  millilitre: mililitros?, ml
  centilitre: centilitros?, cl
  litre: litros?
  millimetre: milímetros?, mm
  centimetre: centímetros?, cm
  metre: metros?, m
  kilometre: kilómetros?, km
  square-metre: metros? cuadrados?, m2, m²
  hectare: hectáreas?
  degree: grados?, [º°]c
  time: vez, veces, tomas?, ocasiones
  dose: >
    (sol[oa] |únic[oa] )?(comprimidos?|pastillas?|cápsulas?|píldoras?|grageas?|tabletas?|gotas?|sobres|dosis|parches?),
    cucharad(it)?as?, inhalaci(ón|ones), pulverizaci(ón|ones), inyecci(ón|ones), ampollas?, supositorios?,
    sobre(?= (al|cada|por))
  dozen: docenas?
# Between a number and its unit, or the parts of a date: dos millones de euros, 3 de mayo del año 2020.
of: del? año, de, del
and_a_half: y medi[oa]
and_cents: con, y
fractions:
  0.5: la mitad, (?<!un )(?<!el )(?<!la )(?<!en )(?<!por )medi[oa]
  0.25: un cuarto(?= de), (una|la) cuarta parte
  0.75: (las )?tres cuart[oa]s( partes)?
  0.3333: un tercio, (una|la) tercera parte
  0.6667: dos tercios, dos terceras partes
  0.2: un quinto, (una|la) quinta parte
  0.1: (una|la) décima parte
out_of: de cada, [a-zà-ú]+ de cada
every: cada
# How often, by the unit of the interval.
rates:
  hour: (cada|por) hora
  day: diari[oa]s?, diariamente, (al|cada|por) día, todos los días, cada (noche|mañana), todas las (noches|mañanas)
  week: semanal*, (a la|cada|por) semana, todas las semanas
  fortnight: quincenal*
  month: mensual(es|mente)?, (al|cada|por) mes, todos los meses
  two-months: bimestral*
  quarter: trimestral*, (al|cada|por) trimestre
  four-months: cuatrimestral*
  half-year: semestral*, (al|cada|por) semestre
  year: anual(es|mente)?, (al|cada|por) año, todos los años
  two-years: bienal*
# Quantities that words say without a number.
implied:
  - {words: "(mayor|menor)* de edad, menor(es)?, adult[oa]s?", value: 18, unit: year}
  - {words: "todo el día, día y noche, a cualquier hora", value: 24, unit: hour}
  - {words: "gratis, gratuit*, sin coste", value: 0, unit: euro}
  - {words: "todo, toda, totalidad, íntegr*", value: 100, unit: percent}
  - {words: "quincena", value: 15, unit: day}
  - {words: "trimestre", value: 3, unit: month}
  - {words: "semestre", value: 6, unit: month}
  - {words: "bienio", value: 2, unit: year}
  - {words: "lustro, quinquenio", value: 5, unit: year}
  - {words: "década, decenio", value: 10, unit: year}
  - {words: "siglo, centenario", value: 100, unit: year}
  - {words: "amb[oa]s, doble, duplic*, par, pareja, mañana y (tarde|noche)", value: 2, unit: count}
  - {words: "triple, triplic*", value: 3, unit: count}
  - {words: "decena", value: 10, unit: count}
  - {words: "veintena", value: 20, unit: count}
  - {words: "treintena", value: 30, unit: count}
  - {words: "centenar", value: 100, unit: count}
  - {words: "millar", value: 1000, unit: count}
kinds_of_day:
  working: hábil(es)?, laborables?
  calendar: natural(es)?
ranges: a, al, y, o, hasta( el)?
# What may stand between a bound and its figure.
fillers: (el |los |la |las )?(próxim[oa]s? )?(día|año|mes de|lunes|martes|miércoles|jueves|viernes|sábado|domingo), el, l[oa]s?, un[oa]s
bounds_before:
  most: >
    hasta, máxim[oa]( de| es| es de)?, como (mucho|máximo), a lo sumo, menos del?, menor(es)? (de|a|que), inferior(es)? al?,
    por debajo del?, antes del?, tope de, límite de,
    (acaba|finaliza|termina|concluye|vence|caduca)(rá)? el, como muy tarde, a más tardar
  least: >
    más del?, mínim[oa]( de| es| es de)?, como (poco|mínimo), al menos, por lo menos, mayor(es)? (de|a|que),
    superior(es)? al?, por encima del?, a partir del?, desde, después del?, super(a|e|an|en|ar|arse), exced* del?, sobrepas*, rebas(a|e|an|en|ar), pas(ar|e|en) del?
bounds_after:
  most: como (mucho|máximo), o menos, máximo, como muy tarde
  least: como (poco|mínimo), o más, mínimo, en adelante
about: un[oa]s, casi, cerca del?, alrededor del?, aproximadamente, en torno al?, más o menos, poco (más|menos) del?, sobre
or_so: aproximadamente, más o menos
deadlines: >
  plazos?, antes del?, hasta el, dispon* de, tien(e|es|en), dentro de, caduc*, venc(e|en|erá|imiento), fecha límite,
  como muy tarde, a más tardar, máximo
months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, "sep?tiembre", octubre, noviembre, diciembre]
weekdays: [lunes, martes, miércoles, jueves, viernes, "sábados?", "domingos?"]
weekend: fin(es)? de semana
# Words that a rewrite may turn into a date or into the days of the week.
relative_dates: >
  (año|mes) pasado, pasado (año|mes), (este|ese|próximo|mismo) (año|mes), (año|mes) (que viene|siguiente|anterior|en curso),
  ayer, hoy, siglos?, hábil(es)?, laborables?, lectiv[oa]s?, entre semana, festivos?, natural(es)?, trimestre, verano, quincena
clock:
  before: (a|desde|hasta|de|entre|y|sobre|hacia|son) las, a la(?= (1|una))
  hours: horas?, h, hrs?
  past: {30: y media, 15: y cuarto, -15: menos cuarto, 0: en punto}
  plus: y
  minus: menos
  parts_of_day:
    morning: (de|por) la (mañana|madrugada)
    afternoon: (de|por) la tarde, del mediodía
    night: (de|por) la noche
  named: {12: mediodía, 0: medianoche}
# What makes the number after it a citation or a reference, which a rewrite may leave out.
citations: >
  ley(es)?, decretos?, artículos?, arts?, apartados?, orden, reglamento, directiva, resolución, ordenanza, circular,
  expediente, registro, referencia, ref, boe, anexo, capítulo, disposición, sentencia, acuerdo, modelo, contrato, lote,
  sesión, código, norma, instrucción
# What makes the date after it that of a past act of the office.
records: publicad*, aprobad*, adoptad*, fechad*, (de|con) fecha, dictad*, firmad*, presentad*, registrad*, celebrad*, inaugurad*, fundad*
steps: paso, punto, opción, fase
calls: llam*, teléfonos?, tel, telf, tfno, marc(a|ar|que), móvil, whatsapp, fax
helplines: ["112", "016", "024", "061", "091", "062", "092", "010", "012", "060", "080", "116111"]
streets: calle, avenida, plaza, paseo, camino, carretera, ronda, travesía, glorieta
