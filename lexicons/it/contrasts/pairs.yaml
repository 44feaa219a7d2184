# Italian contrasts: narrow pairs, many of them made by a prefix. Model-written; awaiting review by native speakers.

- id: it.pairs.slacciare
  poles:
    - [allacciare]
    - [slacciare]

- id: it.pairs.snodare
  poles:
    - [annodare]
    - [snodare]

- id: it.pairs.staccare
  poles:
    - [attaccare]
    - [staccare]

- id: it.pairs.sbendare
  poles:
    - [bendare]
    - [sbendare]

- id: it.pairs.sbilanciare
  poles:
    - [bilanciare]
    - [sbilanciare]

- id: it.pairs.scucire
  poles:
    - [cucire]
    - [scucire]

- id: it.pairs.schiodare
  poles:
    - [inchiodare]
    - [schiodare]

- id: it.pairs.sconsigliare
  poles:
    - [consigliare]
    - [sconsigliare]

- id: it.pairs.scontento
  poles:
    - [contento]
    - [scontento]

- id: it.pairs.disgiungere
  poles:
    - [congiungere]
    - [disgiungere]

- id: it.pairs.sfavorito
  poles:
    - [favorito]
    - [sfavorito]

- id: it.pairs.sfoderare
  poles:
    - [foderare]
    - [sfoderare]

- id: it.pairs.sgonfiare
  poles:
    - [gonfiare]
    - [sgonfiare]

- id: it.pairs.sgrassare
  poles:
    - [ingrassare]
    - [sgrassare]

- id: it.pairs.spolverare
  poles:
    - [impolverare]
    - [spolverare]

- id: it.pairs.disincagliare
  poles:
    - [incagliare]
    - [disincagliare]

- id: it.pairs.sfornare
  poles:
    - [infornare]
    - [sfornare]

- id: it.pairs.sbrogliare
  poles:
    - [imbrogliare]
    - [sbrogliare]

- id: it.pairs.sguainare
  poles:
    - [inguainare]
    - [sguainare]

- id: it.pairs.stonare
  poles:
    - [intonare]
    - [stonare]

- id: it.pairs.svogliare
  poles:
    - [invogliare]
    - [svogliare]

- id: it.pairs.smagnetizzare
  poles:
    - [magnetizzare]
    - [smagnetizzare]

- id: it.pairs.smascherare
  poles:
    - [mascherare]
    - [smascherare]

- id: it.pairs.smilitarizzare
  poles:
    - [militarizzare]
    - [smilitarizzare]

- id: it.pairs.smitizzare
  poles:
    - [mitizzare]
    - [smitizzare]

- id: it.pairs.spettinare
  poles:
    - [pettinare]
    - [spettinare]

- id: it.pairs.spersonalizzare
  poles:
    - [personalizzare]
    - [spersonalizzare]

- id: it.pairs.squalificare
  poles:
    - [qualificare]
    - [squalificare]

- id: it.pairs.struccare
  poles:
    - [truccare]
    - [struccare]

- id: it.pairs.stappare
  poles:
    - [tappare]
    - [stappare]

- id: it.pairs.svelare
  poles:
    - [velare]
    - [svelare]

- id: it.pairs.sbarcare
  poles:
    - [imbarcare]
    - [sbarcare]

- id: it.pairs.svalorizzare
  poles:
    - [valorizzare]
    - [svalorizzare]

- id: it.pairs.sdrammatizzare
  poles:
    - [drammatizzare]
    - [sdrammatizzare]

- id: it.pairs.smaterializzare
  poles:
    - [materializzare]
    - [smaterializzare]

- id: it.pairs.disabituare
  poles:
    - [abituare]
    - [disabituare]

- id: it.pairs.disaffezionare
  poles:
    - [affezionare]
    - [disaffezionare]

- id: it.pairs.disassuefare
  poles:
    - [assuefare]
    - [disassuefare]

- id: it.pairs.disimparare
  poles:
    - [imparare]
    - [disimparare]

- id: it.pairs.disinstallare
  poles:
    - [installare]
    - [disinstallare]

- id: it.pairs.disimpegnare
  poles:
    - [impegnare]
    - [disimpegnare]

- id: it.pairs.disinibito
  poles:
    - [inibito]
    - [disinibito]

- id: it.pairs.disormeggiare
  poles:
    - [ormeggiare]
    - [disormeggiare]

- id: it.pairs.disboscare
  poles:
    - [rimboschire]
    - [disboscare]

- id: it.pairs.disboscamento
  poles:
    - [rimboschimento]
    - [disboscamento]

- id: it.pairs.dissequestrare
  poles:
    - [sequestrare]
    - [dissequestrare]

- id: it.pairs.dissequestro
  poles:
    - [sequestro]
    - [dissequestro]

- id: it.pairs.decomprimere
  poles:
    - [comprimere]
    - [decomprimere]

- id: it.pairs.decompressione
  poles:
    - [compressione]
    - [decompressione]

- id: it.pairs.decongestionare
  poles:
    - [congestionare]
    - [decongestionare]

- id: it.pairs.decolonizzare
  poles:
    - [colonizzare]
    - [decolonizzare]

- id: it.pairs.decolonizzazione
  poles:
    - [colonizzazione]
    - [decolonizzazione]

- id: it.pairs.decolorare
  poles:
    - [colorare]
    - [decolorare]

- id: it.pairs.decostruire
  poles:
    - [costruire]
    - [decostruire]

- id: it.pairs.depenalizzare
  poles:
    - [criminalizzare]
    - [depenalizzare]

- id: it.pairs.deregolamentare
  poles:
    - [regolamentare]
    - [deregolamentare]

- id: it.pairs.deresponsabilizzare
  poles:
    - [responsabilizzare]
    - [deresponsabilizzare]

- id: it.pairs.desensibilizzare
  poles:
    - [sensibilizzare]
    - [desensibilizzare]

- id: it.pairs.destrutturare
  poles:
    - [strutturare]
    - [destrutturare]

- id: it.pairs.deindustrializzazione
  poles:
    - [industrializzazione]
    - [deindustrializzazione]

- id: it.pairs.desecretare
  poles:
    - [secretare]
    - [desecretare]

- id: it.pairs.decontestualizzare
  poles:
    - [contestualizzare]
    - [decontestualizzare]

- id: it.pairs.disumanizzare
  poles:
    - [umanizzare]
    - [disumanizzare]

- id: it.pairs.deumidificare
  poles:
    - [umidificare]
    - [deumidificare]

- id: it.pairs.dissalare
  poles:
    - [salare]
    - [dissalare]

- id: it.pairs.detassare
  poles:
    - [tassare]
    - [detassare]

- id: it.pairs.devitalizzare
  poles:
    - [vitalizzare]
    - [devitalizzare]

- id: it.pairs.demerito
  poles:
    - [merito]
    - [demerito]

- id: it.pairs.demeritare
  poles:
    - [meritare]
    - [demeritare]

- id: it.pairs.anormale
  poles:
    - [normale]
    - [anormale]

- id: it.pairs.atipico
  poles:
    - [tipico]
    - [atipico]

- id: it.pairs.asimmetrico
  poles:
    - [simmetrico]
    - [asimmetrico]

- id: it.pairs.aritmico
  poles:
    - [ritmico]
    - [aritmico]

- id: it.pairs.asettico
  poles:
    - [settico]
    - [asettico]

- id: it.pairs.asessuato
  poles:
    - [sessuato]
    - [asessuato]

- id: it.pairs.analcolico
  poles:
    - [alcolico]
    - [analcolico]

- id: it.pairs.anallergico
  poles:
    - [allergico]
    - [anallergico]

- id: it.pairs.aconfessionale
  poles:
    - [confessionale]
    - [aconfessionale]

- id: it.pairs.apartitico
  poles:
    - [partitico]
    - [apartitico]

- id: it.pairs.aspecifico
  poles:
    - [specifico]
    - [aspecifico]

- id: it.pairs.acromatico
  poles:
    - [cromatico]
    - [acromatico]

- id: it.pairs.decaffeinato
  poles:
    - [caffeinato]
    - [decaffeinato]

- id: it.pairs.iniquita
  poles:
    - [equità]
    - [iniquità]

- id: it.pairs.inintelligibile
  poles:
    - [intellegibile]
    - [inintelligibile]

- id: it.pairs.ignobile
  poles:
    - [nobile]
    - [ignobile]

- id: it.pairs.sproporzione
  poles:
    - [proporzione]
    - [sproporzione]

- id: it.pairs.sregolato
  poles:
    - [regolato]
    - [sregolato]

- id: it.pairs.smisurato
  poles:
    - [misurato]
    - [smisurato]

- id: it.pairs.scortesia
  poles:
    - [cortesia]
    - [scortesia]

- id: it.pairs.sgradevolezza
  poles:
    - [gradevolezza]
    - [sgradevolezza]

- id: it.pairs.sconvenienza
  poles:
    - [convenienza]
    - [sconvenienza]

- id: it.pairs.scompenso
  poles:
    - [compenso]
    - [scompenso]

- id: it.pairs.sconnesso
  poles:
    - [connesso]
    - [sconnesso]

- id: it.pairs.sfiorito
  poles:
    - [fiorito]
    - [sfiorito]

- id: it.pairs.disadorno
  poles:
    - [ornato]
    - [disadorno]

- id: it.pairs.disagiato
  poles:
    - [agiato]
    - [disagiato]

- id: it.pairs.disavvezzo
  poles:
    - [avvezzo]
    - [disavvezzo]

- id: it.pairs.inetto
  poles:
    - [adatto]
    - [inetto]

- id: it.pairs.inodore
  poles:
    - [odoroso]
    - [inodore]

- id: it.pairs.incolore
  poles:
    - [colorato]
    - [incolore]

- id: it.pairs.inesaudito
  poles:
    - [esaudito]
    - [inesaudito]

- id: it.pairs.sopravvalutare
  poles:
    - [sottovalutare]
    - [sopravvalutare]

- id: it.pairs.sovrastimare
  poles:
    - [sottostimare]
    - [sovrastimare]

- id: it.pairs.sovraesposto
  poles:
    - [sottoesposto]
    - [sovraesposto]

- id: it.pairs.sovrappasso
  poles:
    - [sottopasso]
    - [sovrappasso]

- id: it.pairs.malvoluto
  poles:
    - [benvoluto]
    - [malvoluto]

- id: it.pairs.malintenzionato
  poles:
    - [benintenzionato]
    - [malintenzionato]

- id: it.pairs.maleducato
  poles:
    - [beneducato]
    - [maleducato]

- id: it.pairs.malfattore
  poles:
    - [benefattore]
    - [malfattore]

- id: it.pairs.malevolenza
  poles:
    - [benevolenza]
    - [malevolenza]

- id: it.pairs.malvisto
  poles:
    - [benvisto]
    - [malvisto]

- id: it.pairs.postbellico
  poles:
    - [prebellico]
    - [postbellico]

- id: it.pairs.dopoguerra
  poles:
    - [anteguerra]
    - [dopoguerra]

- id: it.pairs.postnatale
  poles:
    - [prenatale]
    - [postnatale]

- id: it.pairs.postoperatorio
  poles:
    - [preoperatorio]
    - [postoperatorio]

- id: it.pairs.posporre
  poles:
    - [anteporre]
    - [posporre]

- id: it.pairs.postdatare
  poles:
    - [retrodatare]
    - [postdatare]

- id: it.pairs.extracomunitario
  poles:
    - [comunitario]
    - [extracomunitario]

- id: it.pairs.esteriorizzare
  poles:
    - [interiorizzare]
    - [esteriorizzare]

- id: it.pairs.esternalizzare
  poles:
    - [internalizzare]
    - [esternalizzare]

- id: it.pairs.estroversione
  poles:
    - [introversione]
    - [estroversione]

- id: it.pairs.esplodere
  poles:
    - [implodere]
    - [esplodere]

- id: it.pairs.esplosione
  poles:
    - [implosione]
    - [esplosione]

- id: it.pairs.insensibile
  poles:
    - [ipersensibile]
    - [insensibile]

- id: it.pairs.misantropo
  poles:
    - [filantropo]
    - [misantropo]

- id: it.pairs.misantropia
  poles:
    - [filantropia]
    - [misantropia]

- id: it.pairs.xenofobo
  poles:
    - [esterofilo]
    - [xenofobo]

- id: it.pairs.cacofonia
  poles:
    - [eufonia]
    - [cacofonia]

- id: it.pairs.distopia
  poles:
    - [utopia]
    - [distopia]

- id: it.pairs.disforia
  poles:
    - [euforia]
    - [disforia]

- id: it.pairs.eterologo
  poles:
    - [omologo]
    - [eterologo]

- id: it.pairs.policromo
  poles:
    - [monocromo]
    - [policromo]

- id: it.pairs.plurilingue
  poles:
    - [monolingue]
    - [plurilingue]

- id: it.pairs.pluricellulare
  poles:
    - [unicellulare]
    - [pluricellulare]

- id: it.pairs.polifonico
  poles:
    - [monodico]
    - [polifonico]

- id: it.pairs.bidirezionale
  poles:
    - [unidirezionale]
    - [bidirezionale]

- id: it.pairs.output
  poles:
    - [input]
    - [output]

- id: it.pairs.upload
  poles:
    - [download]
    - [upload]

- id: it.pairs.software
  poles:
    - [hardware]
    - [software]

- id: it.pairs.catabolismo
  poles:
    - [anabolismo]
    - [catabolismo]

- id: it.pairs.diastole
  poles:
    - [sistole]
    - [diastole]

- id: it.pairs.diastolico
  poles:
    - [sistolico]
    - [diastolico]

- id: it.pairs.distale
  poles:
    - [prossimale]
    - [distale]

- id: it.pairs.ventrale
  poles:
    - [dorsale]
    - [ventrale]

- id: it.pairs.efferente
  poles:
    - [afferente]
    - [efferente]

- id: it.pairs.esotermico
  poles:
    - [endotermico]
    - [esotermico]

- id: it.pairs.diacronico
  poles:
    - [sincronico]
    - [diacronico]

- id: it.pairs.connotazione
  poles:
    - [denotazione]
    - [connotazione]

- id: it.pairs.diminutivo
  poles:
    - [accrescitivo]
    - [diminutivo]

- id: it.pairs.sottovento
  poles:
    - [sopravvento]
    - [sottovento]

- id: it.pairs.poppa
  poles:
    - [prua]
    - [poppa]

- id: it.pairs.retroguardia
  poles:
    - [avanguardia]
    - [retroguardia]

- id: it.pairs.stalagmite
  poles:
    - [stalattite]
    - [stalagmite]

- id: it.pairs.emissario
  poles:
    - [immissario]
    - [emissario]

- id: it.pairs.antitesi
  poles:
    - [tesi]
    - [antitesi]

- id: it.pairs.patriarcale
  poles:
    - [matriarcale]
    - [patriarcale]

- id: it.pairs.esogamia
  poles:
    - [endogamia]
    - [esogamia]

- id: it.pairs.masochista
  poles:
    - [sadico]
    - [masochista]

- id: it.pairs.abduzione
  poles:
    - [adduzione]
    - [abduzione]

- id: it.pairs.epigeo
  poles:
    - [ipogeo]
    - [epigeo]

- id: it.pairs.esoterico
  poles:
    - [essoterico]
    - [esoterico]

- id: it.pairs.estromettere
  poles:
    - [introdurre]
    - [estromettere]

- id: it.pairs.sgrovigliare
  poles:
    - [aggrovigliare]
    - [sgrovigliare]

- id: it.pairs.dissellare
  poles:
    - [insellare]
    - [dissellare]

- id: it.pairs.disintossicato
  poles:
    - [intossicato]
    - [disintossicato]

- id: it.pairs.sfiammare
  poles:
    - [infiammare]
    - [sfiammare]

- id: it.pairs.sfamare
  poles:
    - [affamare]
    - [sfamare]

- id: it.pairs.sfollamento
  poles:
    - [affollamento]
    - [sfollamento]

- id: it.pairs.sfoltire
  poles:
    - [infoltire]
    - [sfoltire]

- id: it.pairs.screditare
  poles:
    - [accreditare]
    - [screditare]

- id: it.pairs.sconsacrare
  poles:
    - [consacrare]
    - [sconsacrare]

- id: it.pairs.scongelare
  poles:
    - [congelare]
    - [scongelare]

- id: it.pairs.scollegare
  poles:
    - [collegare]
    - [scollegare]

- id: it.pairs.scomporre
  poles:
    - [comporre]
    - [scomporre]

- id: it.pairs.found-dissolve
  poles:
    - [fondazione, istituzione, costituzione, aggregazione]
    - [dissoluzione, scioglimento]

- id: it.pairs.born-vanish
  poles:
    - [nascere, sorgere]
    - [scomparire, sparire]

- id: it.pairs.restore-raze
  poles:
    - [ristrutturazione, restauro, ricostruzione]
    - [demolizione, abbattimento]

- id: it.pairs.love-betray
  poles:
    - [amare, essere fedele]
    - [tradire]

- id: it.pairs.near-reach
  poles:
    - [raggiungibile, a portata]
    - [distante, lontano]

- id: it.pairs.promising
  poles:
    - [promettente, incoraggiante, convincente]
    - [deludente, scoraggiante]

- id: it.pairs.heed
  poles:
    - [ascoltare, dare retta, accettare]
    - [ignorare]

- id: it.pairs.tolerate
  poles:
    - [tolleranza]
    - [discriminazione, persecuzione]

- id: it.pairs.tax-exempt
  poles:
    - [esenzione]
    - [tassazione, imposizione]

- id: it.pairs.too-much
  poles:
    - [eccessivo, sovrabbondante]
    - [insufficiente, scarso]

- id: it.pairs.undergo
  kind: converse
  poles:
    - [subire, patire]
    - [causare, provocare, infliggere]

- id: it.pairs.reach
  verdict: review
  poles:
    - [nazionale]
    - [internazionale]

- id: it.pairs.go-on
  poles:
    - [proseguire, continuare]
    - [terminare, finire, concludere]

- id: it.pairs.win-fail
  poles:
    - [vincere, riuscire]
    - [fallire]
