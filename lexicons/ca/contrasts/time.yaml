# Time, order and deadlines. Model-written.
- id: ca.time.before
  poles:
    - [abans, anterior, anteriorment, previ, prèviament, precedent, precedència, precedir, anterioritat, antelació,
       per endavant, antecedent, preliminar, precursor, preparatori, preexistent, preexistència, anteposar, avantposar,
       inicialment]
    - [després, posterior, posteriorment, ulterior, ulteriorment, següent, subsegüent, subsegüentment, posterioritat,
       a continuació, tot seguit, consegüent, consegüentment, posposar, subseqüent, subseqüentment, subseqüència,
       després de, seguidament, acte seguit]
  examples:
    - {sentence: "Preneu la pastilla [[abans]] de dinar.", candidate: després, verdict: block}
    - {sentence: "Preneu la pastilla [[abans]] de dinar.", candidate: just abans, verdict: allow}
- id: ca.time.early
  poles:
    - [aviat, d'hora, prompte, promptament, enjorn, prest, prestesa, primerenc, precoç, prematur, prematuritat, matiner,
       prematurament, matinejar, matinal, precoçment, anticipadament]
    - [tard, tardà, tardanament, endarrerit, tocatardà, tardívol, retardat, endarreriment, retardatari, ressagat]
- id: ca.time.advance
  poles:
    - [avançar, avançament, anticipar, anticipació, anticipat, accelerar, precipitar]
    - [ajornar, ajornament, posposar, endarrerir, endarreriment, retardar, retardament, retard, demorar, demora,
       diferir, postergar, prorrogar, prorrogació, pròrroga, ajornat, dilació, moratòria, postergació]
- id: ca.time.begin
  poles:
    - [començar, començament, iniciar, inici, encetar, principi, emprendre, engegar, arrencar, arrencament, arrencador,
       inaugurar, inauguració, obertura, debutar, estrenar, origen, endegar, endegament, iniciació, arrencada,
       incipient, naixent, néixer, obrir, entaular, entaulament, començar a, iniciat, originar, començ, iniciador,
       encetament, preludiar, principiar, estrena, debut, gènesi, albor, exordi, inicialitzar]
    - [acabar, acabament, finalitzar, finalitzador, finalització, final, fi, concloure, conclusió, cloure, cloenda,
       clausurar, clausura, terminar, culminar, cessar, desenllaç, enllestir, completar, finir, consumar, tancar,
       rematar, expirar, expiració, extingir, acabat, terme, terminació, ultimar, culminació, vèncer, venciment,
       finiment, conclòs, clausurat, cloent, acaballes, darreria, darreries, epíleg, colofó, consumació, desinència,
       liquidar, liquidació, liquidatiu, extinció, finar]
  examples:
    - {sentence: "El termini [[finalitza]] dilluns.", candidate: comença, verdict: block}
    - {sentence: "El termini [[finalitza]] dilluns.", candidate: acaba, verdict: allow}
- id: ca.time.first
  poles:
    - [primer, inicial, inicialment, primerament, inaugural, al principi, primigeni, originari, originàriament,
       primordial, pioner]
    - [últim, darrer, final, finalment, últimament, al final, postrem, terminal, definitiu]
- id: ca.time.continue
  poles:
    - [continuar, continuació, seguir, prosseguir, mantenir, mantenidor, persistir, perdurar, perduració, reprendre,
       represa, perseverar, prorrogar, prorrogació, continuïtat, persistència, insistir, allargar, allargador,
       perpetuar, perpetuació, reiniciar, reactivar, prossecució, continuador, subsistència, vigència, pervivència,
       pervindre, continuadament]
    - [aturar, aturament, aturador, aturada, parar, interrompre, interrupció, suspendre, suspensió, cessar, cessament,
       detenir, paralitzar, paralitzador, abandonar, desistir, plegar, plegament, cancel·lar, cessació, tallar,
       estroncar, truncar, truncament, paralització, pausa, parada, renunciar, discontinuar, interromput, estroncament,
       suspès, desistiment, aturall, detenció, extinció, derogació, cancel·lació]
- id: ca.time.tense
  kind: scale
  poles:
    - [passat, pretèrit, antany, antigament]
    - [present, actual, actualment, ara, avui dia, actualitat]
    - [futur, venidor, avenir, esdevenidor]
- id: ca.time.next
  poles:
    - [pròxim, proper, properament, vinent, següent, entrant]
    - [passat, anterior, darrer, proppassat]
- id: ca.time.day
  kind: scale
  poles:
    - [abans-d'ahir]
    - [ahir]
    - [avui, hui]
    - [demà, endemà]
    - [demà passat]
- id: ca.time.eve
  poles:
    - [vigília, vespra]
    - [endemà]
- id: ca.time.permanent
  poles:
    - [permanent, permanentment, definitiu, definitivament, indefinit, perpetu, etern, perenne, vitalici, durador,
       perdurable, perdurabilitat, fix, per sempre, imperible, eternament, perpètuament, indefinidament, inalterable,
       inalterabilitat, immortal, constant, estable, establement, duradora, perpetuïtat, eternitat, permanència,
       sempitern, perennitat, perennement, immarcescible, inextingible, indestructible, indeleble, indeleblement,
       inacabable, incessant, immanent, vitalíciament, irrevocable, irrevocablement, irreversible, irreversiblement,
       irreversibilitat, sostingut, sostingudament, estructural, cronificar]
    - [temporal, temporalment, provisional, provisionalment, transitori, passatger, efímer, efímerament, fugaç,
       fugaçment, momentani, momentàniament, interí, eventual, eventualitat, fugisser, provisori, circumstancial,
       circumstancialment, conjuntural, ocasional, puntual, esporàdic, transitòriament, temporalitat, breu, caduc,
       fugacitat, transitorietat, provisionalitat, interinitat, interinament, momentaneïtat, evanescent, peridor,
       instantani, estacional, estacionalment, estacionalitat, episòdic, passatgerament]
- id: ca.time.long
  poles:
    - [llarg, prolongat, extens, extensament, dilatat, durador, llargament, interminable, interminablement, inacabable,
       llargada, llargària]
    - [curt, breu, brevetat, fugaç, fugaçment, succint, succintament, concís, escarit, breument]
- id: ca.time.lengthen
  poles:
    - [allargar, allargador, allargament, prolongar, prolongament, prolongació, perllongar, perllongació, perllongament,
       prorrogar, prorrogació, pròrroga, estendre, dilatar, dilatador, ampliar, renovar, renovació, eternitzar]
    - [escurçar, escurçament, abreujar, abreujament, retallar, acurtar, resumir, limitar, limitador, reduir, abreviar,
       abreviació, finalitzar, finalitzador, acabar, cancel·lar]
- id: ca.time.frequency
  kind: scale
  poles:
    - [sempre, constantment, contínuament, permanentment, invariablement, tothora]
    - [sovint, freqüentment, habitualment, normalment, generalment, assíduament, usualment]
    - [de vegades, a vegades, ocasionalment, esporàdicament, de tant en tant, rarament, a voltes]
    - [mai]
- id: ca.time.frequent
  poles:
    - [freqüent, habitual, usual, comú, corrent, assidu, recurrent, recurrentment, recurrència, quotidià,
       quotidianament, sovintejat, reiterat, acostumat, normal, ordinari, ordinàriament, freqüentment, sovint,
       habitualment, normalment, usualment, assíduament, repetidament, reiteradament, comunament, típic, típicament,
       abundant, generalitzat, rutinari, rutinàriament, reincident, repetit, periòdic, periòdicament, sistemàtic,
       sistemàticament]
    - [infreqüent, rar, inusual, inusualment, inhabitual, insòlit, insòlitament, esporàdic, ocasional, excepcional,
       inusitat, inusitadament, inaudit, desacostumat, extraordinari, extraordinàriament, rarament, excepcionalment,
       esporàdicament, ocasionalment, escàs, singular, singularment, singularitat, únic, estrany, atípic, atípicament,
       puntualment, aïllat, episòdic, inèdit, infreqüentment]
- id: ca.time.continuous
  poles:
    - [continu, continuat, continuadament, constant, ininterromput, incessant, seguit, persistent, persistentment,
       continuïtat, sostingut, sostingudament, contínuament, ininterrompudament, incessantment, permanent, crònic,
       crònicament, perpetu, consecutiu, consecutivament]
    - [discontinu, intermitent, intermitència, interromput, esporàdic, discontinuïtat, entretallat, intermitentment,
       puntual, ocasional, separat]
- id: ca.time.period
  kind: scale
  poles:
    - [segon]
    - [minut]
    - [hora, horari]
    - [dia, diari, diàriament, jornada, quotidià, quotidianament]
    - [setmana, setmanal, setmanalment]
    - [quinzena, quinzenal, quinzenalment]
    - [mes, mensual, mensualment, mensualitat]
    - [bimestre, bimestral]
    - [trimestre, trimestral, trimestralment]
    - [quadrimestre, quadrimestral]
    - [semestre, semestral, semestralment]
    - [any, anual, anualment, anyal, anyalment, anualitat]
    - [bienni, biennal, biennalment]
    - [trienni, triennal]
    - [lustre, quinquenni, quinquennal]
    - [dècada, decenni]
    - [segle, centúria]
    - [mil·lenni]
  examples:
    - {sentence: "La quota és [[mensual]].", candidate: anual, verdict: block}
    - {sentence: "La quota és [[mensual]].", candidate: de cada mes, verdict: allow}
- id: ca.time.weekday
  kind: scale
  poles:
    - [dilluns]
    - [dimarts]
    - [dimecres]
    - [dijous]
    - [divendres]
    - [dissabte]
    - [diumenge, dominical]
- id: ca.time.month
  kind: scale
  poles:
    - [gener]
    - [febrer]
    - [març]
    - [abril]
    - [maig]
    - [juny]
    - [juliol]
    - [agost]
    - [setembre]
    - [octubre]
    - [novembre]
    - [desembre]
- id: ca.time.season
  kind: scale
  poles:
    - [primavera, primaveral]
    - [estiu, estival, estiuenc]
    - [tardor, tardorenc, autumnal]
    - [hivern, hivernal, hivernenc]
- id: ca.time.daypart
  kind: scale
  poles:
    - [matí, matinal, matutí, dematí]
    - [migdia]
    - [tarda, vesprada, horabaixa, vespertí]
    - [nit, nocturn, mitjanit]
- id: ca.time.daylight
  poles:
    - [dia, diürn]
    - [nit, nocturn, nocturnitat]
- id: ca.time.dawn
  poles:
    - [alba, albada, aurora, matinada, trenc d'alba]
    - [ocàs, capvespre, crepuscle, posta, vespre]
- id: ca.time.workday
  poles:
    - [feiner, laborable, hàbil, lectiu]
    - [festiu, inhàbil]
- id: ca.time.meal
  kind: scale
  poles:
    - [esmorzar, desdejuni, desdejunar]
    - [dinar]
    - [berenar]
    - [sopar]
- id: ca.time.punctual
  poles:
    - [puntual, puntualitat, puntualment, a temps, oportú, dins de termini]
    - [impuntual, impuntualitat, tard, amb retard, extemporani, fora de termini, tardà, intempestiu]
- id: ca.time.immediate
  poles:
    - [immediat, immediatament, instantani, instantàniament, de seguida, ara mateix, imminent, imminència, a l'instant,
       tot d'una, immediatesa, a l'acte]
    - [diferit, ajornat, més tard, més endavant, llunyà, mediat, eventualment]
- id: ca.time.sudden
  poles:
    - [sobtat, sobtadament, brusc, bruscament, abrupte, de cop, de sobte, abruptament, sobtós, inopinadament, fulminant,
       fulminantment, improvís]
    - [gradual, gradualment, progressiu, progressivitat, progressivament, a poc a poc, esglaonat, esglaonadament,
       gradualitat, escalonat, escalonadament, pausadament, lentament]
- id: ca.time.fast
  poles:
    - [ràpid, ràpidament, rapidesa, veloç, veloçment, de pressa, accelerat, acceleradament, celeritat, rabent, àgil,
       vertiginós, vertiginosament, fulminant, fulminantment, apressat, accelerament, aviat, prest, prestesa, àgilment,
       velocitat, expeditiu, precipitat, precipitadament, trepidant, frenètic, frenèticament, corrents, llampant,
       cuitat, fugaç, fugaçment, fulgurant, diligent, diligentment, promptitud, lleugeresa, cuita, apressadament,
       prestament]
    - [lent, lentament, lentitud, a poc a poc, pausat, pausadament, parsimoniós, parsimònia, calmós, alentit, lentíssim,
       calmosament, tardà, ronsejar, gradual, tranquil·lament, feixuc, tardívol, calmut, cançoner, ronser, gansoner,
       pausa, moderadament, parsimoniosament, feixugament]
- id: ca.time.speed
  poles:
    - [accelerar, acceleració, agilitar, agilitzar, agilització, apressar, afanyar, cuitar, activar, activador,
       precipitar]
    - [alentir, alentiment, frenar, desaccelerar, desacceleració, retardar, retardament, entorpir, entorpiment,
       paralitzar, paralitzador]
- id: ca.time.urgent
  poles:
    - [urgent, urgència, peremptori, inajornable, prioritari, prioritàriament, apressant, urgentment, imperiós,
       imperiosament]
    - [ajornable, secundari, secundàriament, diferible, postergable]
- id: ca.time.new
  poles:
    - [nou, novell, recent, modern, innovador, novetat, flamant, actual, contemporani, inèdit, avantguardista,
       avantguardisme, modernitat, novíssim, recentment, innovació, innovar, renovat, estrenat, contemporàniament,
       futurista, modernament, novament, renovellat, fresc, recentíssim, hodiern, nounat, emergent, pioner, rupturista,
       rupturisme, incipient]
    - [vell, antic, antiquat, arcaic, obsolet, vetust, caduc, desfasat, ancestral, ancestralment, primitiu,
       primitivament, antiguitat, ranci, anacrònic, anacrònicament, antigament, remot, mil·lenari, secular, secularment,
       secularitat, immemorial, prehistòric, usat, envellit, atàvic, passat de moda, pretèrit, vellúria, antiquíssim,
       vetustat, arcaisme, obsolescència, tronat, caducat, antediluvià, inveterat, revellit, arnat, carrincló,
       decimonònic, medieval, ancorat]
- id: ca.time.young
  poles:
    - [jove, joventut, juvenil, jovenívol, jovent, adolescent, jovencell, jovenesa, jovenet, jovenívolament, púber,
       imberbe, fadrinatge, novell]
    - [vell, ancià, vellesa, senil, senectut, gran, provecte, ancianitat, vellor, senilitat, decrepitud, xaruc,
       senescent, senescència, longeu, vellard]
- id: ca.time.age
  kind: scale
  poles:
    - [nadó, nounat, lactant, bebè]
    - [adolescent, adolescència]
    - [adult, adultesa]
    - [ancià, vellesa]
- id: ca.time.child
  poles:
    - [infant, nen, xiquet, criatura, infantil, infància, infantesa, menor, menor d'edat]
    - [adult, major d'edat, adultesa]
- id: ca.time.ageing
  poles:
    - [envellir, envelliment]
    - [rejovenir, rejoveniment]
- id: ca.time.mature
  poles:
    - [madur, maduresa, assaonat, madurar, maduració, assaonament, adult]
    - [immadur, immaduresa, verd, pueril, verdor, prematur, prematuritat, tendre, tendrament, infantil]
- id: ca.time.update
  poles:
    - [actualitzat, actualitzar, actualització, modernitzar, modernització, modernitzador, renovar, renovació, al dia,
       modernitzat, renovat, vigent]
    - [desactualitzat, desfasat, obsolet, antiquat, caducat, superat]
- id: ca.time.simultaneous
  poles:
    - [simultani, simultàniament, alhora, a la vegada, sincrònic, sincrònicament, simultaneïtat, coetani, coincident,
       concomitant, sincronia]
    - [successiu, successivament, consecutiu, consecutivament, seqüencial, seqüencialment, seqüencialitat, alternatiu,
       alternativament, successió, alternança, asíncron, diacrònic]
- id: ca.time.since
  poles:
    - [des de, a partir de]
    - [fins, fins a]
- id: ca.time.still
  poles:
    - [encara]
    - [ja]
- id: ca.time.ancestor
  kind: converse
  poles:
    - [avantpassat, ancestre, ascendent, antecessor, predecessor, precursor, ascendència, progenitor]
    - [descendent, successor, descendència, hereu, posteritat]
- id: ca.time.expected
  poles:
    - [previst, previsible, previsibilitat, esperat, planificat, programat, predictible, predictibilitat, esperable,
       anunciat, esperadament, habitual, pronosticat, previsiblement, prevenció]
    - [imprevist, imprevisible, imprevisibilitat, inesperat, impensat, sorprenent, inopinat, impredictible,
       impredictibilitat, improvisat, improvisadament, inesperadament, sobtat, sorpresa, insospitat, fortuït,
       fortuïtament, inimaginable, inimaginablement, imprevisiblement]
- id: ca.time.prologue
  poles:
    - [pròleg, preàmbul, prefaci, introducció, preludi]
    - [epíleg, conclusió, colofó]
- id: ca.time.war-era
  poles:
    - [preguerra]
    - [postguerra]
- id: ca.time.mortal
  poles:
    - [mortal, mortalment, finit, perible]
    - [immortal, etern, immortalitat]
- id: ca.time.deciduous
  poles:
    - [caducifoli, caduc]
    - [perennifoli, perenne]

- id: ca.time.aforesaid-next
  verdict: review
  poles:
    - [al·ludit, esmentat, mencionat, susdit, precedent]
    - [següent, pròxim, vinent]
  examples:
    - {sentence: "Llegiu el capítol [[esmentat]].", candidate: següent, verdict: review}
