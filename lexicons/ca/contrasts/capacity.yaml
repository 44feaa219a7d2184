# What can and cannot be done, and further qualities. Model-written.
- id: ca.capacity.mutable
  poles:
    - [mutable, mutabilitat, modificable, alterable]
    - [immutable, immutabilitat, immodificable, inalterable, inalterabilitat]
- id: ca.capacity.measurable
  poles:
    - [mesurable, quantificable, calculable, comptable]
    - [incommensurable, incalculable, incomptable, immesurable]
- id: ca.capacity.comparable
  poles:
    - [comparable, comparabilitat, equiparable]
    - [incomparable, incomparablement, inigualable]
- id: ca.capacity.describable
  poles:
    - [descriptible]
    - [indescriptible, inefable]
- id: ca.capacity.resistible
  poles:
    - [resistible]
    - [irresistible, irresistiblement]
- id: ca.capacity.surmountable
  poles:
    - [superable, salvable, franquejable]
    - [insuperable, insalvable, infranquejable]
- id: ca.capacity.penetrable
  poles:
    - [penetrable, penetrabilitat]
    - [impenetrable, impenetrabilitat]
- id: ca.capacity.audible
  poles:
    - [audible, audibilitat]
    - [inaudible]
- id: ca.capacity.recognisable
  poles:
    - [reconeixible, identificable, recognoscible]
    - [irreconeixible, irrecognoscible]
- id: ca.capacity.forgivable
  poles:
    - [perdonable, excusable, disculpable]
    - [imperdonable, inexcusable]
- id: ca.capacity.fallible
  poles:
    - [fal·lible, fal·libilitat]
    - [infal·lible, infal·liblement, infal·libilitat]
- id: ca.capacity.waivable
  poles:
    - [renunciable]
    - [irrenunciable, inalienable]
- id: ca.capacity.repeatable
  poles:
    - [repetible, repetibilitat]
    - [irrepetible]
- id: ca.capacity.satiable
  poles:
    - [saciable]
    - [insaciable]
- id: ca.capacity.stoppable
  poles:
    - [aturable]
    - [imparable]
- id: ca.capacity.edible
  poles:
    - [comestible, comestibilitat, mengívol]
    - [incomestible, immenjable, verinós]
- id: ca.capacity.breathable
  poles:
    - [respirable]
    - [irrespirable]
- id: ca.capacity.verifiable
  poles:
    - [verificable, verificabilitat, comprovable, demostrable]
    - [indemostrable]
- id: ca.capacity.defensible
  poles:
    - [defensable]
    - [indefensable]
- id: ca.capacity.attackable
  poles:
    - [atacable]
    - [inatacable]
- id: ca.capacity.applicable
  poles:
    - [aplicable, aplicabilitat]
    - [inaplicable]
- id: ca.capacity.solvable
  poles:
    - [resoluble, solucionable]
    - [irresoluble, insoluble]
- id: ca.capacity.correctable
  poles:
    - [corregible]
    - [incorregible]
- id: ca.capacity.exhaustible
  poles:
    - [exhaurible]
    - [inesgotable, inexhaurible]
- id: ca.capacity.presentable
  poles:
    - [presentable]
    - [impresentable]
- id: ca.capacity.touchable
  poles:
    - [violable]
    - [inviolable, inviolabilitat, intocable]
- id: ca.capacity.erasable
  poles:
    - [esborrable]
    - [inesborrable, indeleble, indeleblement]
- id: ca.capacity.mistakable
  poles:
    - [confusible]
    - [inconfusible, inconfusiblement]
- id: ca.capacity.perceptive
  poles:
    - [clarivident, clarividència, perspicaç, lúcid, lúcidament]
    - [obcecat, ofuscat, cec]
- id: ca.capacity.fervent
  poles:
    - [fervent, ferventment, fervorós, fervorosament, apassionat, ardorós, entusiasta, vehement, vehementment,
       vehemència]
    - [fred, indiferent, indiferentment, tebi, desapassionat]
- id: ca.capacity.jealous
  poles:
    - [gelós, gelosament]
    - [confiat, confiadament]
- id: ca.capacity.envy
  poles:
    - [envejar, enveja]
    - [compadir]
- id: ca.capacity.pity
  poles:
    - [compadir, apiadar]
    - [acarnissar, acarnissament]
- id: ca.capacity.irritable
  poles:
    - [irritable, irascible, colèric, geniüt, irritabilitat]
    - [pacient, afable, afabilitat, plàcid, calma, paciència]
- id: ca.capacity.humour
  poles:
    - [bon humor]
    - [mal humor, malhumor]
- id: ca.capacity.pensive
  poles:
    - [pensatiu, capficat]
    - [despreocupat, despreocupadament]
- id: ca.capacity.lively
  poles:
    - [animat, animadament, viu, vivaç, vibrant, dinàmic, dinàmicament, bulliciós, vivacitat, animació, trempat]
    - [apagat, ensopit, mort, avorrit, somort, ensopiment, esmorteït, marcit]
- id: ca.capacity.solemn
  poles:
    - [solemne, majestuós, majestuosament, majestuositat, pompós, pomposament, pompositat, grandiloqüent,
       grandiloqüència, solemnitat, cerimoniós, cerimoniosament]
    - [senzill, planer, modest, familiar, familiarment, familiaritat, informal, informalitat]
- id: ca.capacity.verbose
  poles:
    - [prolix, loquaç, ampul·lós, ampul·lositat, retòric, retòricament, prolixitat, verbositat, redundant, redundància]
    - [concís, lacònic, lacònicament, breu, succint, succintament, concisió, brevetat, laconisme]
- id: ca.capacity.obscene
  poles:
    - [obscè, indecent, procaç, impúdic]
    - [decent, decentment, decorós, pudorós]
- id: ca.capacity.scandalous
  poles:
    - [escandalós, vergonyós, vergonyosament]
    - [exemplar, exemplaritat, edificant]
- id: ca.capacity.delicate
  poles:
    - [delicat, delicadament, delicadesa, refinat, fi]
    - [brusc, rude, tosc, bast, rudesa]
- id: ca.capacity.rough
  poles:
    - [cru, cruament, cruesa, aspre, asprament, descarnat]
    - [suau, edulcorat, dolç, dolçament]
- id: ca.capacity.voracious
  poles:
    - [voraç, voraçment, golafre, golut, insaciable]
    - [frugal, desganat, inapetent]
- id: ca.capacity.appetite
  poles:
    - [gana, apetit]
    - [inapetència, desgana]
- id: ca.capacity.slippery
  poles:
    - [relliscós, lliscant]
    - [antilliscant, adherent, adherència]
- id: ca.capacity.viscous
  poles:
    - [viscós, viscositat, espès]
    - [fluid, fluidament, líquid]
- id: ca.capacity.spongy
  poles:
    - [esponjós, esponjositat, porós, porositat]
    - [compacte, massís]
- id: ca.capacity.hollow
  poles:
    - [buit, balmat]
    - [massís]
- id: ca.capacity.rocky
  poles:
    - [pedregós, rocós]
    - [sorrenc]
- id: ca.capacity.shelter
  poles:
    - [arrecerat, protegit, cobert]
    - [exposat, descobert, a la intempèrie]
- id: ca.capacity.ventilated
  poles:
    - [ventilat, airejat]
    - [resclosit, viciat]
- id: ca.capacity.windy
  poles:
    - [ventós]
    - [encalmat]
- id: ca.capacity.storm
  poles:
    - [tempesta, temporal, tempestat, borrasca, maltempsada]
    - [calma, bonança]
- id: ca.capacity.calm-down
  poles:
    - [amainar, encalmar]
    - [enfurismar]
- id: ca.capacity.prolific
  poles:
    - [prolífic, fecund, fructífer]
    - [estèril, improductiu]
- id: ca.capacity.longevity
  poles:
    - [longeu, longevitat]
    - [efímer, efímerament]
- id: ca.capacity.primitive
  poles:
    - [primitiu, primitivament, rudimentari, tosc, arcaic, primitivisme, bàrbar, bàrbarament, salvatge]
    - [sofisticat, avançat, refinat, modern, civilitzat, civilitzadament, civilització, sofisticació]
- id: ca.capacity.elementary
  poles:
    - [elemental, bàsic, bàsicament, inicial, introductori]
    - [avançat, superior]
- id: ca.capacity.compound
  poles:
    - [simple]
    - [compost]
- id: ca.capacity.hybrid
  poles:
    - [pur]
    - [híbrid, mixt, mestís]
- id: ca.capacity.specialised
  poles:
    - [especialitzat, específic]
    - [generalista]
- id: ca.capacity.standard
  poles:
    - [estàndard, estandarditzat]
    - [personalitzat]
- id: ca.capacity.orthodox-way
  poles:
    - [convencional, convencionalment, convencionalitat, ortodox]
    - [alternatiu, alternativament, heterodox]
- id: ca.capacity.legitimate-child
  poles:
    - [reconegut]
    - [negat]
- id: ca.capacity.transitive
  poles:
    - [transitiu, transitivitat]
    - [intransitiu]
- id: ca.capacity.productive
  poles:
    - [productiu, productivament, productivitat, rendiment]
    - [improductiu, improductivitat]
- id: ca.capacity.self-sufficient
  poles:
    - [autosuficient, autosuficiència]
    - [dependent]
- id: ca.capacity.proactive
  poles:
    - [proactiu, proactivitat]
    - [reactiu, reactivitat, passiu]
- id: ca.capacity.offensive
  poles:
    - [ofensiu, ofensivament, insultant, feridor]
    - [respectuós, inofensiu]
- id: ca.capacity.constructive
  poles:
    - [edificant, instructiu]
    - [corruptor]
- id: ca.capacity.corrupt
  poles:
    - [corrompre, pervertir, viciar, depravar, depravació, corrupció, perversió, envilir, enviliment]
    - [regenerar, regenerador, regeneratiu, moralitzar, moralització, moralitzador, redimir, regeneració, purificar,
       purificació, purificador]
- id: ca.capacity.redeem
  poles:
    - [redempció, salvació]
    - [perdició, condemnació, damnació]
- id: ca.capacity.worship
  poles:
    - [adorar, adoració, adorador, venerar]
    - [blasfemar, profanar, profanació]
- id: ca.capacity.superstition
  poles:
    - [superstició, supersticiós]
    - [raó, racional, racionalment]
- id: ca.capacity.pomp
  poles:
    - [pompa, fast, ostentació]
    - [senzillesa, austeritat]
- id: ca.capacity.abstain
  poles:
    - [abstinència, continència]
    - [excés, incontinència]
- id: ca.capacity.lavish
  poles:
    - [prodigar, malbaratar, malbaratador, prodigalitat]
    - [escatimar, regatejar, estalviar, mesquinesa]
- id: ca.capacity.hoard
  poles:
    - [atresorar, atresorament, acumular, acumulador, acumulatiu, emmagatzemar, emmagatzemament, apilar, apilament]
    - [gastar, dissipar, dissipació, dissipador, repartir, repartició]
