# Italian contrasts: closed sets and scales. Model-written; awaiting review by native speakers.

- id: it.sets.period
  kind: scale
  poles:
    - [secondo]
    - [minuto]
    - [ora, orario]
    - [giorno, giornata, giornaliero, quotidiano, quotidianamente, giornalmente, dì]
    - [settimana, settimanale, settimanalmente, sette giorni]
    - [quindicinale, quindicina, due settimane]
    - [mese, mensile, mensilmente, mensilità]
    - [bimestre, bimestrale, due mesi]
    - [trimestre, trimestrale, tre mesi, trimestralmente]
    - [quadrimestre, quadrimestrale, quattro mesi]
    - [semestre, semestrale, sei mesi, semestralmente]
    - [anno, annuale, annuo, annualmente, annata, annualità, dodici mesi]
    - [biennio, biennale, due anni]
    - [triennio, triennale, tre anni]
    - [quadriennio, quadriennale, quattro anni]
    - [quinquennio, quinquennale, lustro, cinque anni]
    - [decennio, decennale, dieci anni]
    - [ventennio, ventennale, vent'anni]
    - [secolo, cent'anni, cento anni]
    - [millennio, mille anni]
  examples:
    - {sentence: "La rata è [[mensile]].", candidate: annuale, verdict: block}
    - {sentence: "La rata è [[mensile]].", candidate: ogni mese, verdict: allow}

- id: it.sets.weekday
  kind: scale
  poles:
    - [lunedì]
    - [martedì]
    - [mercoledì]
    - [giovedì]
    - [venerdì]
    - [sabato]
    - [domenica, domenicale]

- id: it.sets.month
  kind: scale
  poles:
    - [gennaio]
    - [febbraio]
    - [marzo]
    - [aprile]
    - [maggio]
    - [giugno]
    - [luglio]
    - [agosto]
    - [settembre]
    - [ottobre]
    - [novembre]
    - [dicembre]

- id: it.sets.season
  kind: scale
  poles:
    - [primavera, primaverile]
    - [estate, estivo]
    - [autunno, autunnale]
    - [inverno, invernale]

- id: it.sets.daypart
  kind: scale
  poles:
    - [mattina, mattino, mattinata, mattutino, antimeridiano, stamattina, stamane, alba]
    - [mezzogiorno, mezzodì]
    - [pomeriggio, pomeridiano, meriggio]
    - [sera, serata, serale, vespertino, stasera]
    - [notte, notturno, nottata, nottetempo, stanotte, mezzanotte]

- id: it.sets.daylight
  poles:
    - [giorno, diurno]
    - [notte, notturno, nottetempo]

- id: it.sets.meal
  kind: scale
  poles:
    - [colazione]
    - [pranzo, pranzare, desinare]
    - [merenda]
    - [cena, cenare]

- id: it.sets.number
  kind: scale
  poles:
    - [zero]
    - [due, paio, coppia, entrambi, ambedue]
    - [tre]
    - [quattro]
    - [cinque]
    - [sei]
    - [sette]
    - [otto]
    - [nove]
    - [dieci, decina]
    - [undici]
    - [dodici, dozzina]
    - [tredici]
    - [quattordici]
    - [quindici, quindicina]
    - [sedici]
    - [diciassette]
    - [diciotto]
    - [diciannove]
    - [venti, ventina]
    - [trenta, trentina]
    - [quaranta, quarantina]
    - [cinquanta, cinquantina]
    - [sessanta, sessantina]
    - [settanta]
    - [ottanta]
    - [novanta]
    - [cento, centinaio, centinaia]
    - [duecento]
    - [trecento]
    - [cinquecento]
    - [mille, migliaio, migliaia]
    - [duemila]
    - [diecimila]
    - [centomila]
    - [milione]
    - [miliardo]

- id: it.sets.ordinal
  kind: scale
  poles:
    - [primo]
    - [secondo]
    - [terzo]
    - [quarto]
    - [quinto]
    - [sesto]
    - [settimo]
    - [ottavo]
    - [nono]
    - [decimo]
    - [undicesimo]
    - [dodicesimo]
    - [ventesimo]
    - [centesimo]
    - [millesimo]

- id: it.sets.last
  kind: scale
  poles:
    - [ultimo]
    - [penultimo]
    - [terzultimo]

- id: it.sets.multiple
  kind: scale
  poles:
    - [metà, mezzo, dimezzare, dimezzamento]
    - [doppio, duplice, raddoppiare, raddoppio, duplicare]
    - [triplo, triplice, triplicare]
    - [quadruplo, quadruplicare]
    - [decuplicare]

- id: it.sets.fraction
  kind: scale
  poles:
    - [metà, mezzo]
    - [terzo]
    - [quarto]
    - [decimo]
    - [totalità, intero, tutto]

- id: it.sets.quantifier
  kind: scale
  poles:
    - [tutto, tutti, ogni, ciascuno, ognuno, totalità, qualsiasi, qualunque]
    - [alcuni, qualche, taluni, certi, qualcuno]
    - [nessuno, niente, nulla]

- id: it.sets.weight
  kind: scale
  poles:
    - [microgrammo]
    - [milligrammo, mg]
    - [grammo]
    - [etto, ettogrammo]
    - [chilo, chilogrammo, kg]
    - [quintale]
    - [tonnellata]

- id: it.sets.length
  kind: scale
  poles:
    - [millimetro, mm]
    - [centimetro, cm]
    - [decimetro]
    - [metro]
    - [chilometro, km]
    - [miglio, miglia]

- id: it.sets.volume
  kind: scale
  poles:
    - [millilitro, ml]
    - [centilitro]
    - [decilitro]
    - [litro]
    - [ettolitro]

- id: it.sets.spoon
  kind: scale
  poles:
    - [goccia]
    - [cucchiaino]
    - [cucchiaio]
    - [bicchiere]

- id: it.sets.currency
  kind: scale
  poles:
    - [euro]
    - [dollaro]
    - [sterlina]
    - [lira]
    - [yen]
    - [centesimo]

- id: it.sets.limit
  poles:
    - [minimo, almeno, come minimo, perlomeno, quantomeno, minimale]
    - [massimo, al massimo, al più, massimale, tutt'al più]
  examples:
    - {sentence: "La dose [[massima]] è di tre compresse.", candidate: minima, verdict: block}
    - {sentence: "La dose [[massima]] è di tre compresse.", candidate: più alta, verdict: allow}

- id: it.sets.certainty
  kind: scale
  poles:
    - [certo, sicuro, certamente, sicuramente, indubbiamente, senz'altro, indubbio, senza dubbio]
    - [probabile, probabilmente, verosimile, verosimilmente, presumibilmente, presumibile, possibile, forse, eventuale,
       magari]
    - [improbabile, inverosimile, difficilmente]
    - [impossibile]

- id: it.sets.compass
  kind: scale
  poles:
    - [nord, settentrione, settentrionale, boreale, nordico, artico]
    - [sud, meridione, meridionale, australe, antartico]
    - [est, oriente, orientale, levante]
    - [ovest, occidente, occidentale, ponente]

- id: it.sets.side
  poles:
    - [destra, destro, dritta, tribordo]
    - [sinistra, sinistro, mancino, babordo]

- id: it.sets.colour
  kind: scale
  poles:
    - [bianco, candido, niveo, eburneo]
    - [nero, corvino]
    - [rosso, vermiglio, scarlatto, cremisi, purpureo, carminio, porpora]
    - [verde, smeraldo, verdastro]
    - [giallo, paglierino, giallastro]
    - [blu, azzurro, celeste, turchino, ceruleo, turchese]
    - [arancione]
    - [viola, violetto, lilla, violaceo, indaco]
    - [marrone, castano]
    - [grigio, cinereo, plumbeo, bigio]

- id: it.sets.organ
  kind: scale
  poles:
    - [cuore, cardiaco]
    - [polmone, polmonare]
    - [fegato, epatico]
    - [rene, renale]
    - [stomaco, gastrico]
    - [intestino, intestinale, enterico]
    - [cervello, cerebrale, encefalo]
    - [pelle, cutaneo, cute, epidermide]
    - [osso, osseo]
    - [muscolo, muscolare]
    - [sangue, ematico]
    - [occhio, oculare, oftalmico]
    - [orecchio, auricolare]
    - [dente, dentale, dentario]
    - [naso, nasale]
    - [vescica]
    - [pancreas]
    - [milza]

- id: it.sets.limb
  kind: scale
  poles:
    - [mano]
    - [piede]
    - [braccio]
    - [gamba]
    - [ginocchio]
    - [gomito]
    - [polso]
    - [caviglia]
    - [spalla]
    - [anca]

- id: it.sets.vessel
  poles:
    - [arteria, arterioso]
    - [vena, venoso]

- id: it.sets.sense
  kind: scale
  poles:
    - [vista, visivo]
    - [udito, uditivo, acustico]
    - [olfatto, olfattivo, odorato]
    - [tatto, tattile]
    - [gustativo]

- id: it.sets.matter
  kind: scale
  poles:
    - [solido]
    - [liquido, fluido]
    - [gassoso, aeriforme]

- id: it.sets.level
  kind: scale
  poles:
    - [comunale, municipale]
    - [provinciale]
    - [regionale]
    - [nazionale, statale]
    - [europeo, comunitario]
    - [mondiale, globale, planetario]

- id: it.sets.parity
  poles:
    - [pari]
    - [dispari]

- id: it.sets.arithmetic
  kind: scale
  poles:
    - [sommare, addizione, addizionare]
    - [sottrarre, sottrazione]
    - [moltiplicare, moltiplicazione]
    - [dividere, divisione]

- id: it.sets.yes
  poles:
    - [sì, affermativo, affermativamente]
    - ["no", negativo, negativamente]
