# Loose opposites, each named after its headword: manner and capacity. Model-written.
- id: ca.loose-manner.abaltiment
  verdict: review
  poles:
    - [abaltiment, sopor]
    - [desvetllament, vivacitat]
- id: ca.loose-manner.abstinencia
  verdict: review
  poles:
    - [abstinència, continència, dejuni]
    - [gola, excés, incontinència, golafreria]
- id: ca.loose-manner.acarnissar
  verdict: review
  poles:
    - [acarnissar]
    - [compadir, perdonar]
- id: ca.loose-manner.acid
  verdict: review
  poles:
    - [àcid, agre]
    - [dolç, suau, alcalí]
- id: ca.loose-manner.acolorit
  verdict: review
  poles:
    - [acolorit, llampant, vistós, vistositat]
    - [descolorit, pàl·lid, apagat, incolor]
- id: ca.loose-manner.acumular
  verdict: review
  poles:
    - [acumular, apilar, amuntegar, acumulador, acumulatiu, apilament]
    - [escampar, repartir, dispersar, gastar, repartició]
- id: ca.loose-manner.adelerat
  verdict: review
  poles:
    - [adelerat, ansiós]
    - [indiferent, desganat]
- id: ca.loose-manner.adhesio
  verdict: review
  poles:
    - [adhesió, adherència, cohesió]
    - [separació, despreniment, disgregació]
- id: ca.loose-manner.afinament
  verdict: review
  poles:
    - [afinament, poliment]
    - [desafinament, tosquedat]
- id: ca.loose-manner.agrest
  verdict: review
  poles:
    - [agrest, salvatge, aspre, rural]
    - [cultivat, urbà, suau]
- id: ca.loose-manner.aigualit
  verdict: review
  poles:
    - [aigualit, diluït]
    - [concentrat, espès, pur]
- id: ca.loose-manner.altruisme
  verdict: review
  poles:
    - [altruisme, filantropia]
    - [egoisme, misantropia, interès]
- id: ca.loose-manner.animat
  verdict: review
  poles:
    - [animat, concorregut, bulliciós]
    - [desanimat, ensopit, desert, apagat]
- id: ca.loose-manner.apassionat
  verdict: review
  poles:
    - [apassionat, fervent, ardent]
    - [fred, indiferent, apàtic, tebi]
- id: ca.loose-manner.atapeit
  verdict: review
  poles:
    - [atapeït, compacte]
    - [esclarissat, espaiat, buit]
- id: ca.loose-manner.austeritat
  verdict: review
  poles:
    - [austeritat, frugalitat, estalvi]
    - [malbaratament, dispendi, prodigalitat, balafiament]
- id: ca.loose-manner.avid
  verdict: review
  poles:
    - [àvid, cobejós, insaciable]
    - [saciat, indiferent, desinteressat]
- id: ca.loose-manner.barbar
  verdict: review
  poles:
    - [bàrbar, salvatge]
    - [civilitzat, culte, refinat]
- id: ca.loose-manner.barbarie
  verdict: review
  poles:
    - [barbàrie, salvatgia]
    - [civilització, cultura, civisme]
- id: ca.loose-manner.barroer
  verdict: review
  poles:
    - [barroer, graponer]
    - [traçut, fi, acurat]
- id: ca.loose-manner.bleix
  verdict: review
  poles:
    - [bleix, panteix]
    - [calma]
- id: ca.loose-manner.brusc
  verdict: review
  poles:
    - [brusc, abrupte, sobtat]
    - [suau, gradual, delicat]
- id: ca.loose-manner.brusquedat
  verdict: review
  poles:
    - [brusquedat, rudesa, violència]
    - [suavitat, delicadesa]
- id: ca.loose-manner.brutal
  verdict: review
  poles:
    - [brutal, ferotge, salvatge]
    - [delicat, suau, tendre, civilitzat]
- id: ca.loose-manner.carismatic
  verdict: review
  poles:
    - [carismàtic]
    - [anodí, gris]
- id: ca.loose-manner.cinic
  verdict: review
  poles:
    - [cínic, descarat, desvergonyit]
    - [vergonyós, respectuós, tímid]
- id: ca.loose-manner.civilitzacio
  verdict: review
  poles:
    - [civilització, progrés]
    - [barbàrie, salvatgisme, primitivisme]
- id: ca.loose-manner.commoure
  verdict: review
  poles:
    - [commoure, entendrir]
    - [endurir, insensibilitzar]
- id: ca.loose-manner.concis
  verdict: review
  poles:
    - [concís, succint, lacònic]
    - [prolix, extens, difús]
- id: ca.loose-manner.constructiu
  verdict: review
  poles:
    - [constructiu, edificant]
    - [destructiu, corrosiu, demolidor]
- id: ca.loose-manner.corrompre
  verdict: review
  poles:
    - [corrompre, pervertir, depravar, depravació]
    - [regenerar, purificar, esmenar, regenerador, purificació]
- id: ca.loose-manner.cortesia
  verdict: review
  poles:
    - [cortesia, educació, amabilitat, gentilesa]
    - [descortesia, grolleria, impertinència, rudesa]
- id: ca.loose-manner.cortesia-insolencia
  verdict: review
  poles:
    - [cortesia, urbanitat]
    - [insolència, descortesia, mala educació]
- id: ca.loose-manner.cruesa
  verdict: review
  poles:
    - [cruesa, aspresa, rudesa]
    - [suavitat, delicadesa, dolcesa]
- id: ca.loose-manner.definitiu
  verdict: review
  poles:
    - [definitiu, irrevocable]
    - [provisional, temporal, interí, revocable]
- id: ca.loose-manner.deleros
  verdict: review
  poles:
    - [delerós, desitjós]
    - [indiferent, desganat]
- id: ca.loose-manner.delicadesa
  verdict: review
  poles:
    - [delicadesa, finesa, tacte]
    - [grolleria, brusquedat, rudesa, barroeria]
- id: ca.loose-manner.delicat
  verdict: review
  poles:
    - [delicat, fi, subtil, subtilesa]
    - [bast, tosc, groller, rude, aspre]
- id: ca.loose-manner.despectiu
  verdict: review
  poles:
    - [despectiu, desdenyós]
    - [respectuós, elogiós, admiratiu]
- id: ca.loose-manner.detallat
  verdict: review
  poles:
    - [detallat, minuciós, exhaustiu, minuciositat]
    - [sumari, superficial, esquemàtic, succint]
- id: ca.loose-manner.dispers
  verdict: review
  poles:
    - [dispers, escampat]
    - [concentrat, agrupat, compacte]
- id: ca.loose-manner.dissipar
  verdict: review
  poles:
    - [dissipar, esvair, dissipació]
    - [acumular, concentrar, condensar, acumulador, acumulatiu]
- id: ca.loose-manner.distincio
  verdict: review
  poles:
    - [distinció, elegància, refinament, finesa]
    - [vulgaritat, grolleria, ordinariesa, rudesa]
- id: ca.loose-manner.eixerit
  verdict: review
  poles:
    - [eixerit, viu, espavilat, alegre]
    - [ensopit, apagat]
- id: ca.loose-manner.emocionar
  verdict: review
  poles:
    - [emocionar, commoure]
    - [refredar, insensibilitzar]
- id: ca.loose-manner.escatimar
  verdict: review
  poles:
    - [escatimar, estalviar, reduir, limitar, limitador]
    - [prodigar, malgastar]
- id: ca.loose-manner.esmercar
  verdict: review
  poles:
    - [esmerçar, gastar, invertir, dedicar]
    - [estalviar, guardar]
- id: ca.loose-manner.espes
  verdict: review
  poles:
    - [espès, dens, compacte]
    - [clar, fluid, esclarissat, diluït]
- id: ca.loose-manner.etern
  verdict: review
  poles:
    - [etern, perpetu]
    - [efímer, temporal, mortal, passatger]
- id: ca.loose-manner.extravagant
  verdict: review
  poles:
    - [extravagant, excèntric, estrafolari, extravagància]
    - [normal, convencional, discret]
- id: ca.loose-manner.falaguer
  verdict: review
  poles:
    - [falaguer, afalagador]
    - [desagradable, ofensiu]
- id: ca.loose-manner.fluidesa
  verdict: review
  poles:
    - [fluïdesa, soltesa]
    - [dificultat, espessor, viscositat]
- id: ca.loose-manner.formal
  verdict: review
  poles:
    - [formal, solemne, cerimoniós]
    - [informal, familiar, col·loquial, familiaritat]
- id: ca.loose-manner.frugalitat
  verdict: review
  poles:
    - [frugalitat, parquedat]
    - [gola, excés, abundància]
- id: ca.loose-manner.furios
  verdict: review
  poles:
    - [furiós, colèric, irascible]
    - [calmat, plàcid, mansuet]
- id: ca.loose-manner.gana
  verdict: review
  poles:
    - [gana, fam, apetit, set]
    - [inapetència, desgana, sacietat]
- id: ca.loose-manner.gelos
  verdict: review
  poles:
    - [gelós, envejós]
    - [confiat, indiferent]
- id: ca.loose-manner.glorios
  verdict: review
  poles:
    - [gloriós, il·lustre]
    - [ignominiós, infame, vergonyós]
- id: ca.loose-manner.grandios
  verdict: review
  poles:
    - [grandiós, majestuós, monumental, grandiositat, majestuositat, monumentalitat]
    - [modest, humil, insignificant]
- id: ca.loose-manner.gravetat
  verdict: review
  poles:
    - [gravetat, serietat, solemnitat, profunditat]
    - [lleugeresa, frivolitat, levitat, superficialitat]
- id: ca.loose-manner.inert
  verdict: review
  poles:
    - [inert, exànime]
    - [viu, actiu, animat]
- id: ca.loose-manner.inflat
  verdict: review
  poles:
    - [inflat, ampul·lós, pompós]
    - [senzill, natural, planer, naturalitat]
- id: ca.loose-manner.llampant
  verdict: review
  poles:
    - [llampant, cridaner]
    - [discret, apagat, sobri]
- id: ca.loose-manner.lucid
  verdict: review
  poles:
    - [lúcid, clarivident, clarividència]
    - [confús, ofuscat, obtús]
- id: ca.loose-manner.luxe
  verdict: review
  poles:
    - [luxe, opulència, ostentació, fastuositat]
    - [austeritat, sobrietat, pobresa, senzillesa, misèria]
- id: ca.loose-manner.melodic
  verdict: review
  poles:
    - [melòdic, harmoniós, melodiós]
    - [dissonant, estrident, discordant, desafinat]
- id: ca.loose-manner.modest
  verdict: review
  poles:
    - [modest, humil]
    - [presumit, vanitós, pedant, presumptuós]
- id: ca.loose-manner.naturalitat
  verdict: review
  poles:
    - [naturalitat, espontaneïtat, senzillesa]
    - [afectació, artificiositat, artifici, pedanteria, premeditació]
- id: ca.loose-manner.normalitzacio
  verdict: review
  poles:
    - [normalització]
    - [alteració, anormalitat]
- id: ca.loose-manner.nu
  verdict: review
  poles:
    - [nu, despullat]
    - [vestit, cobert, tapat]
- id: ca.loose-manner.pedanteria
  verdict: review
  poles:
    - [pedanteria, petulància]
    - [senzillesa, humilitat, naturalitat]
- id: ca.loose-manner.planyer
  verdict: review
  poles:
    - [plànyer, compadir]
    - [envejar, felicitar]
- id: ca.loose-manner.primitiu
  verdict: review
  poles:
    - [primitiu, arcaic]
    - [evolucionat, modern, civilitzat]
- id: ca.loose-manner.purificacio
  verdict: review
  poles:
    - [purificació, depuració]
    - [contaminació, corrupció]
- id: ca.loose-manner.purificar
  verdict: review
  poles:
    - [purificar, depurar, purificació, depuració]
    - [contaminar, corrompre, infectar, viciar]
- id: ca.loose-manner.realisme
  verdict: review
  poles:
    - [realisme, pragmatisme, materialisme]
    - [idealisme, utopia, fantasia]
- id: ca.loose-manner.redundant
  verdict: review
  poles:
    - [redundant, reiteratiu, prolix, redundància]
    - [concís, breu, lacònic]
- id: ca.loose-manner.salvacio
  verdict: review
  poles:
    - [salvació, redempció]
    - [perdició, condemna, damnació]
- id: ca.loose-manner.serietat
  verdict: review
  poles:
    - [serietat, formalitat]
    - [informalitat, frivolitat, jocositat]
- id: ca.loose-manner.silencios
  verdict: review
  poles:
    - [silenciós, quiet]
    - [sorollós, estrepitós, estrident, escandalós]
- id: ca.loose-manner.solemnitat
  verdict: review
  poles:
    - [solemnitat, pompa]
    - [senzillesa, informalitat]
- id: ca.loose-manner.suaument
  verdict: review
  poles:
    - [suaument, delicadament]
    - [bruscament, violentament, brutalment]
- id: ca.loose-manner.subtilesa
  verdict: review
  poles:
    - [subtilesa, finor]
    - [grolleria, barroeria, tosquedat]
- id: ca.loose-manner.supersticio
  verdict: review
  poles:
    - [superstició]
    - [ciència, raó]
- id: ca.loose-manner.tebi
  verdict: review
  poles:
    - [tebi, temperat, fred, indiferent]
    - [apassionat, entusiasta]
- id: ca.loose-manner.tipic
  verdict: review
  poles:
    - [típic, característic]
    - [atípic, inusual, estrany]
- id: ca.loose-manner.xafogos
  verdict: review
  poles:
    - [xafogós, sufocant]
    - [fresc, airejat]
