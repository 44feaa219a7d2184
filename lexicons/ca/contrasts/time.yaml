# Time, order and deadlines. Model-written.
- id: ca.time.before
  poles:
    - [abans, anterior, anteriorment, previ, prèviament, precedent, precedir, anterioritat, antelació, per endavant,
       antecedent, preliminar]
    - [després, posterior, posteriorment, ulterior, ulteriorment, següent, subsegüent, posterioritat, a continuació,
       tot seguit]
  examples:
    - {sentence: "Preneu la pastilla [[abans]] de dinar.", candidate: després, verdict: block}
    - {sentence: "Preneu la pastilla [[abans]] de dinar.", candidate: just abans, verdict: allow}
- id: ca.time.early
  poles:
    - [aviat, d'hora, prompte, enjorn, prest, primerenc, precoç, prematur, matiner, prematurament]
    - [tard, tardà, tardanament, endarrerit, tocatardà]
- id: ca.time.advance
  poles:
    - [avançar, avançament, anticipar, anticipació]
    - [ajornar, ajornament, posposar, endarrerir, endarreriment, retardar, retard, demorar, demora, diferir, postergar]
- id: ca.time.begin
  poles:
    - [començar, començament, iniciar, inici, encetar, principi, emprendre, engegar, arrencar, inaugurar, inauguració,
       obertura, debutar, estrenar, origen, endegar, iniciació, arrencada, incipient, naixent, néixer, obrir, entaular,
       començar a, iniciat, originar]
    - [acabar, acabament, finalitzar, finalització, final, fi, concloure, conclusió, cloure, cloenda, clausurar,
       clausura, terminar, culminar, cessar, desenllaç, enllestir, completar, finir, consumar, tancar, rematar, expirar,
       extingir, acabat, terme, terminació, ultimar, culminació, vèncer, venciment]
  examples:
    - {sentence: "El termini [[finalitza]] dilluns.", candidate: comença, verdict: block}
    - {sentence: "El termini [[finalitza]] dilluns.", candidate: acaba, verdict: allow}
- id: ca.time.first
  poles:
    - [primer, inicial, inicialment, primerament, inaugural, al principi]
    - [últim, darrer, final, finalment, últimament, al final]
- id: ca.time.continue
  poles:
    - [continuar, continuació, seguir, prosseguir, mantenir, persistir, perdurar, reprendre, represa, perseverar,
       prorrogar, continuïtat, persistència, insistir, allargar, perpetuar, reiniciar, reactivar]
    - [aturar, aturada, parar, interrompre, interrupció, suspendre, suspensió, cessar, cessament, detenir, paralitzar,
       abandonar, desistir, plegar, cancel·lar, cessació, tallar, estroncar, truncar, paralització, pausa, parada,
       renunciar]
- id: ca.time.tense
  kind: scale
  poles:
    - [passat, pretèrit, antany, antigament]
    - [present, actual, actualment, ara, avui dia, actualitat]
    - [futur, venidor, avenir, esdevenidor]
- id: ca.time.next
  poles:
    - [pròxim, proper, vinent, següent, entrant]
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
       perdurable, fix, per sempre, imperible, eternament, perpètuament, indefinidament, inalterable, immortal,
       constant, estable, duradora, perpetuïtat, eternitat, permanència, sempitern]
    - [temporal, temporalment, provisional, provisionalment, transitori, passatger, efímer, fugaç, momentani,
       momentàniament, interí, eventual, fugisser, provisori, circumstancial, conjuntural, ocasional, puntual,
       esporàdic, transitòriament, temporalitat, breu]
- id: ca.time.long
  poles:
    - [llarg, prolongat, extens, dilatat, durador, llargament, interminable, inacabable]
    - [curt, breu, brevetat, fugaç, succint, concís, escarit, breument]
- id: ca.time.lengthen
  poles:
    - [allargar, allargament, prolongar, prolongació, perllongar, prorrogar, pròrroga, estendre, dilatar]
    - [escurçar, escurçament, abreujar, retallar, acurtar, resumir]
- id: ca.time.frequency
  kind: scale
  poles:
    - [sempre, constantment, contínuament, permanentment, invariablement, tothora]
    - [sovint, freqüentment, habitualment, normalment, generalment, assíduament, usualment]
    - [de vegades, a vegades, ocasionalment, esporàdicament, de tant en tant, rarament, a voltes]
    - [mai]
- id: ca.time.frequent
  poles:
    - [freqüent, habitual, usual, comú, corrent, assidu, recurrent, quotidià, sovintejat, reiterat, acostumat, normal,
       ordinari, freqüentment, sovint, habitualment, normalment, usualment, assíduament, repetidament, reiteradament,
       constantment, comunament, típic, abundant, generalitzat]
    - [infreqüent, rar, inusual, inhabitual, insòlit, esporàdic, ocasional, excepcional, inusitat, inaudit,
       desacostumat, extraordinari, rarament, excepcionalment, esporàdicament, ocasionalment, escàs, singular, únic,
       estrany, atípic, puntualment]
- id: ca.time.continuous
  poles:
    - [continu, continuat, constant, ininterromput, incessant, seguit, persistent, continuïtat, sostingut]
    - [discontinu, intermitent, interromput, esporàdic, discontinuïtat, entretallat]
- id: ca.time.period
  kind: scale
  poles:
    - [segon]
    - [minut]
    - [hora, horari]
    - [dia, diari, diàriament, jornada, quotidià]
    - [setmana, setmanal, setmanalment]
    - [quinzena, quinzenal, quinzenalment]
    - [mes, mensual, mensualment, mensualitat]
    - [bimestre, bimestral]
    - [trimestre, trimestral, trimestralment]
    - [quadrimestre, quadrimestral]
    - [semestre, semestral, semestralment]
    - [any, anual, anualment, anyal, anualitat]
    - [bienni, biennal]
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
    - [nit, nocturn]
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
    - [puntual, puntualitat, puntualment, a temps]
    - [impuntual, impuntualitat, tard, amb retard]
- id: ca.time.immediate
  poles:
    - [immediat, immediatament, instantani, instantàniament, de seguida, ara mateix, imminent]
    - [diferit, ajornat, més tard, més endavant, llunyà]
- id: ca.time.sudden
  poles:
    - [sobtat, sobtadament, brusc, bruscament, abrupte, de cop, de sobte, abruptament]
    - [gradual, gradualment, progressiu, progressivament, a poc a poc, esglaonat]
- id: ca.time.fast
  poles:
    - [ràpid, ràpidament, rapidesa, veloç, veloçment, de pressa, accelerat, celeritat, rabent, àgil, vertiginós,
       fulminant, apressat, accelerament, aviat, prest, àgilment, velocitat, expeditiu, precipitat, precipitadament,
       trepidant, frenètic, corrents, llampant]
    - [lent, lentament, lentitud, a poc a poc, pausat, pausadament, parsimoniós, parsimònia, calmós, alentit, lentíssim,
       calmosament, tardà, ronsejar, gradual, tranquil·lament, feixuc]
- id: ca.time.speed
  poles:
    - [accelerar, acceleració, agilitar, agilitzar, apressar, afanyar, cuitar, activar, precipitar]
    - [alentir, alentiment, frenar, desaccelerar, desacceleració, retardar, entorpir]
- id: ca.time.urgent
  poles:
    - [urgent, urgència, peremptori, inajornable, prioritari, apressant]
    - [ajornable, secundari]
- id: ca.time.new
  poles:
    - [nou, novell, recent, modern, innovador, novetat, flamant, actual, contemporani, inèdit, avantguardista,
       modernitat, novíssim, recentment, innovació, renovat, estrenat, contemporàniament, futurista]
    - [vell, antic, antiquat, arcaic, obsolet, vetust, caduc, desfasat, ancestral, primitiu, antiguitat, ranci,
       anacrònic, antigament, remot, mil·lenari, secular, immemorial, prehistòric, usat, envellit, atàvic,
       passat de moda, pretèrit, vellúria]
- id: ca.time.young
  poles:
    - [jove, joventut, juvenil, jovenívol, jovent, adolescent, jovencell]
    - [vell, ancià, vellesa, senil, senectut, gran, provecte]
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
    - [madur, maduresa, assaonat]
    - [immadur, immaduresa, verd, pueril]
- id: ca.time.update
  poles:
    - [actualitzat, actualitzar, modernitzar, renovar, al dia]
    - [desactualitzat, desfasat, obsolet, antiquat]
- id: ca.time.simultaneous
  poles:
    - [simultani, simultàniament, alhora, a la vegada, sincrònic]
    - [successiu, successivament, consecutiu, seqüencial, alternatiu]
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
    - [previst, previsible, esperat, planificat, programat, predictible, esperable]
    - [imprevist, imprevisible, inesperat, impensat, sorprenent, inopinat, impredictible, improvisat]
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
    - [mortal, finit, perible]
    - [immortal, etern, immortalitat]
- id: ca.time.deciduous
  poles:
    - [caducifoli, caduc]
    - [perennifoli, perenne]
