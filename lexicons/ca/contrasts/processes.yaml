# Physical processes, the sciences and set phrases. Model-written.
- id: ca.processes.decay
  poles:
    - [apogeu, zenit, culminació, cim]
    - [ocàs, declivi, nadir]
- id: ca.processes.rise-fall
  poles:
    - [ascens, auge, emergència]
    - [caiguda, ensorrament, col·lapse]
- id: ca.processes.collapse
  poles:
    - [col·lapsar, esfondrar, esfondrament, ensorrar, enrunar, enrunament, desplomar]
    - [aguantar, resistir, sostenir, sosteniment]
- id: ca.processes.sustain
  poles:
    - [sostenir, sosteniment, aguantar, suportar, apuntalar, apuntalament]
    - [enderrocar, enderrocament, tombar, abatre]
- id: ca.processes.lift
  poles:
    - [alçat, erecte, dret]
    - [caigut, abatut]
- id: ca.processes.bend
  poles:
    - [flexionar, flexió, doblegar]
    - [estirar, estirament, estendre, extensió]
- id: ca.processes.twist
  poles:
    - [entortolligar, cargolar]
    - [desentortolligar]
- id: ca.processes.squeeze
  poles:
    - [comprimir, prémer, premsar, esprémer]
    - [expandir, expandiment, dilatar, dilatador]
- id: ca.processes.crowd-in
  poles:
    - [amuntegar, massificar, massificació, apinyar]
    - [esponjar, esponjament, espaiar]
- id: ca.processes.fill-in
  poles:
    - [omplir, ompliment, emplenar, emplenament]
    - [deixar en blanc]
- id: ca.processes.level
  poles:
    - [aplanar, aplanament, anivellar, anivellació, anivellament, anivellador, allisar]
    - [desnivellar]
- id: ca.processes.tilt
  poles:
    - [inclinar, inclinació, decantar, decantació, decantament]
    - [redreçar, redreçament]
- id: ca.processes.soak
  poles:
    - [amarar, impregnar, impregnació]
    - [escórrer, eixugar]
- id: ca.processes.dissolve
  poles:
    - [dissoldre, diluir, fondre]
    - [solidificar, solidificació, cristal·litzar, cristal·lització, quallar]
- id: ca.processes.boil
  poles:
    - [bullir, ebullició]
    - [congelar]
- id: ca.processes.burn
  poles:
    - [incendiar, cremar, cremació]
    - [apagar, apagament, extingir]
- id: ca.processes.blind
  poles:
    - [encegar, encegador, enlluernar, enlluernament]
    - [il·luminar, il·luminador]
- id: ca.processes.fade
  poles:
    - [esvair, difuminar, difuminació, desdibuixar, desdibuixament]
    - [intensificar, ressaltar]
- id: ca.processes.blacken
  poles:
    - [ennegrir, ennegriment]
    - [emblanquir, emblanquiment, blanquejar]
- id: ca.processes.blush
  poles:
    - [enrojolar, envermellir, envermelliment]
    - [empal·lidir]
- id: ca.processes.tan
  poles:
    - [bronzejat, morè]
    - [pàl·lid, blanc]
- id: ca.processes.curl
  poles:
    - [arrissat, rinxolat]
    - [llis]
- id: ca.processes.shave
  poles:
    - [afaitat]
    - [barbut]
- id: ca.processes.thicken
  poles:
    - [engruixir, engruiximent]
    - [aprimar]
- id: ca.processes.chop
  poles:
    - [trossejar, trossejament, esmicolar, fragmentar, esbocinar, esmicolament, triturar, capolar, polvoritzar]
    - [ajuntar, recompondre, unir]
- id: ca.processes.tear
  poles:
    - [estripar, esquinçar, esquinçament, esqueixar]
    - [cosir, sargir, apedaçar]
- id: ca.processes.amputate
  poles:
    - [amputar, amputació, extirpar, extirpació]
    - [implantar, implantació, empeltar]
- id: ca.processes.fertilise
  poles:
    - [fertilitzar, fertilització, adobar, adobament, fecundar, fecundació]
    - [esterilitzar]
- id: ca.processes.wean
  poles:
    - [alletar, alletament]
    - [deslletar, deslletament]
- id: ca.processes.conceive
  poles:
    - [concepció]
    - [contracepció, anticoncepció]
- id: ca.processes.give-birth
  poles:
    - [parir, infantar]
    - [avortar, avortament]
- id: ca.processes.immunise
  poles:
    - [immunitzar, immunització, vacunar, vacunació]
    - [infectar, contagiar]
- id: ca.processes.anaesthetise
  poles:
    - [anestesiar, adormir, adormiment]
    - [reanimar, despertar]
- id: ca.processes.atrophy
  poles:
    - [hipertròfia]
    - [atròfia]
- id: ca.processes.anabolic
  poles:
    - [anabolisme]
    - [catabolisme]
- id: ca.processes.systole
  poles:
    - [sístole]
    - [diàstole]
- id: ca.processes.flexor
  poles:
    - [flexor]
    - [extensor]
- id: ca.processes.dominant-gene
  only_near: [gen, al·lel, herència, caràcter]
  poles:
    - [dominant]
    - [recessiu]
- id: ca.processes.oxidise
  poles:
    - [oxidant]
    - [antioxidant, reductor]
- id: ca.processes.anode
  poles:
    - [ànode]
    - [càtode]
- id: ca.processes.thermal
  poles:
    - [exotèrmic]
    - [endotèrmic]
- id: ca.processes.orbit
  poles:
    - [apogeu]
    - [perigeu]
- id: ca.processes.moon
  poles:
    - [lluna plena, pleniluni]
    - [lluna nova, noviluni]
- id: ca.processes.solstice
  poles:
    - [solstici]
    - [equinocci]
- id: ca.processes.coordinates
  poles:
    - [latitud]
    - [longitud]
- id: ca.processes.measure
  kind: scale
  poles:
    - [amplada, amplària]
    - [llargada, llargària]
    - [alçada, alçària]
- id: ca.processes.radius
  poles:
    - [radi]
    - [diàmetre]
- id: ca.processes.average
  kind: scale
  poles:
    - [mitjana]
    - [màxim, màximament]
    - [mínim, mínimament]
- id: ca.processes.whole-number
  poles:
    - [enter]
    - [decimal, fraccionari]
- id: ca.processes.power
  poles:
    - [quadrat]
    - [arrel quadrada]
- id: ca.processes.ordinal
  poles:
    - [cardinal]
    - [ordinal]
- id: ca.processes.metal
  kind: scale
  poles:
    - [or]
    - [plata, argent]
    - [bronze]
- id: ca.processes.drink
  kind: scale
  poles:
    - [aigua]
    - [alcohol]
- id: ca.processes.adverb-well
  poles:
    - [bé, correctament]
    - [malament, incorrectament]
- id: ca.processes.adverb-gladly
  poles:
    - [gustosament, de bona gana]
    - [de mala gana, a desgrat]
- id: ca.processes.adverb-aloud
  poles:
    - [en veu alta]
    - [en veu baixa]
- id: ca.processes.adverb-hardly
  poles:
    - [a penes, amb prou feines, escassament]
    - [àmpliament, sobradament, de sobres]
- id: ca.processes.adverb-barely
  poles:
    - [gairebé, quasi]
    - [completament, totalment]
- id: ca.processes.adverb-only
  poles:
    - [només, solament, únicament, exclusivament]
    - [també, a més]
- id: ca.processes.because
  poles:
    - [gràcies a]
    - [malgrat, a pesar de]
- id: ca.processes.according
  poles:
    - [d'acord amb, conforme a, segons]
    - [contràriament a, en contra de]
- id: ca.processes.likewise
  poles:
    - [igualment, anàlogament, així mateix]
    - [contràriament, en canvi, al contrari, inversament]
- id: ca.processes.right-way
  poles:
    - [del dret]
    - [del revés, a l'inrevés]
- id: ca.processes.face-up
  poles:
    - [panxa enlaire, de panxa enlaire]
    - [de bocaterrosa, bocaterrosa]
- id: ca.processes.facing
  poles:
    - [de cara]
    - [d'esquena]
- id: ca.processes.outdoors
  poles:
    - [a l'aire lliure]
    - [a cobert]
- id: ca.processes.in-public
  poles:
    - [en públic]
    - [en privat]
- id: ca.processes.on-time
  poles:
    - [dins del termini]
    - [fora del termini]
- id: ca.processes.in-service
  poles:
    - [en servei, en funcionament, en marxa]
    - [fora de servei, avariat]
- id: ca.processes.take-effect
  poles:
    - [entrar en vigor]
    - [quedar sense efecte]
- id: ca.processes.carry-out
  poles:
    - [dur a terme, portar a terme, realitzar, realització, executar, efectuar]
    - [cancel·lar, suspendre, anul·lar, anul·lador]
- id: ca.processes.set-up
  poles:
    - [posar en marxa]
    - [posar fi]
- id: ca.processes.highlight
  poles:
    - [posar de manifest, posar en relleu]
    - [amagar, ocultar, ocultament]
- id: ca.processes.agree-with
  poles:
    - [donar la raó]
    - [portar la contrària]
- id: ca.processes.be-right
  poles:
    - [tenir raó]
    - [equivocar-se]
- id: ca.processes.persecute
  poles:
    - [perseguir, persecució]
    - [tolerar, tolerància]
- id: ca.processes.unleash
  poles:
    - [desencadenar, desencadenament]
    - [neutralitzar]
- id: ca.processes.go-back
  poles:
    - [retornar, tornar]
    - [abandonar, marxar]
- id: ca.processes.inevitable
  poles:
    - [inevitable, inevitablement, inevitabilitat]
    - [impossible, impossiblement]
- id: ca.processes.remorse
  poles:
    - [penediment, remordiment, contrició]
    - [impenitència, orgull]
- id: ca.processes.lighten
  poles:
    - [alleugerir, alleugeriment, descarregar]
    - [carregar, sobrecarregar, afeixugar]
- id: ca.processes.underground
  poles:
    - [subterrani, soterrat]
    - [superficial, aeri]
- id: ca.processes.leading
  poles:
    - [capdavanter, líder, punter]
    - [últim, cuer, endarrerit]
- id: ca.processes.cosy
  poles:
    - [rialler, somrient]
    - [seriós, sorrut]
- id: ca.processes.believe
  poles:
    - [creure]
    - [dubtar, descreure]
- id: ca.processes.sociable
  poles:
    - [gregari, sociable, sociabilitat]
    - [solitari, solitàriament, esquerp, misantrop, asocial]
- id: ca.processes.loquacity
  poles:
    - [expansiu, comunicatiu, obert]
    - [hermètic, hermèticament, tancat, reservat]
- id: ca.processes.lucid-dream
  poles:
    - [despert, vigilant, vigilància]
    - [endormiscat, somnàmbul]
- id: ca.processes.upright-life
  poles:
    - [abstemi]
    - [bevedor, alcohòlic]
- id: ca.processes.vegetarian
  poles:
    - [vegetarià, vegà]
    - [carnívor]
- id: ca.processes.cutting-edge
  poles:
    - [avantguarda]
    - [rereguarda]
- id: ca.processes.pioneer
  poles:
    - [pioner, precursor, iniciador]
    - [seguidor, imitador, epígon, continuador]
- id: ca.processes.protagonist
  poles:
    - [protagonista]
    - [antagonista, antagonisme, secundari, secundàriament, figurant, comparsa]
- id: ca.processes.author
  kind: converse
  poles:
    - [autor]
    - [lector]
- id: ca.processes.apprentice
  kind: converse
  poles:
    - [mestre]
    - [aprenent]
- id: ca.processes.inflow
  poles:
    - [afluència, afluir]
    - [reflux, refluir]
- id: ca.processes.flux
  poles:
    - [flux]
    - [reflux]
- id: ca.processes.ebb
  poles:
    - [crescuda, revinguda]
    - [estiatge]
- id: ca.processes.harvest
  poles:
    - [fartanera, abundància]
    - [fam, carestia]
- id: ca.processes.dry-land
  poles:
    - [continental, continentalitat]
    - [insular]
- id: ca.processes.overseas
  poles:
    - [metropolità]
    - [colonial]
- id: ca.processes.high-seas
  poles:
    - [costaner]
    - [pelàgic]
- id: ca.processes.inbound
  poles:
    - [entrant]
    - [sortint]
- id: ca.processes.heavy-rain
  poles:
    - [xàfec, aiguat, diluvi]
    - [plugim, roina, plovisqueig]
- id: ca.processes.gale
  poles:
    - [vendaval, ventada, huracà]
    - [brisa, ventijol, oreig]
- id: ca.processes.uproar
  poles:
    - [aldarull, avalot, tumult, disturbi]
    - [calma, ordre, tranquil·litat]
- id: ca.processes.scarce-goods
  poles:
    - [desproveït]
    - [proveït]
- id: ca.processes.overfeed
  poles:
    - [sobrealimentar, sobrealimentació]
    - [subalimentar, subalimentació]
- id: ca.processes.overcrowd
  poles:
    - [sobreocupació]
    - [subocupació]
- id: ca.processes.overproduce
  poles:
    - [sobreproducció, superproducció]
    - [subproducció]
- id: ca.processes.overexpose
  poles:
    - [sobreexposició, sobreexposar]
    - [subexposició, subexposar]
- id: ca.processes.hypersensitive
  poles:
    - [hipersensible, hipersensibilitat]
    - [insensible, insensiblement, hiposensible]
- id: ca.processes.hypertonic
  poles:
    - [hipertònic, hipertonia]
    - [hipotònic, hipotonia]
- id: ca.processes.ventilation
  poles:
    - [hiperventilació]
    - [hipoventilació]
- id: ca.processes.calorie
  poles:
    - [hipercalòric]
    - [hipocalòric]
- id: ca.processes.water-love
  poles:
    - [hidròfil]
    - [hidròfob]
- id: ca.processes.fat-soluble
  poles:
    - [hidrosoluble]
    - [liposoluble]
- id: ca.processes.saturated
  poles:
    - [saturat]
    - [insaturat]
- id: ca.processes.stem
  poles:
    - [autòtrof]
    - [heteròtrof]
- id: ca.processes.egg
  poles:
    - [ovípar]
    - [vivípar]
- id: ca.processes.concentric
  poles:
    - [concèntric]
    - [excèntric]
- id: ca.processes.intro
  poles:
    - [introspectiu, introspecció]
    - [extraversió]
- id: ca.processes.prospective
  poles:
    - [prospectiu]
    - [retrospectiu]
- id: ca.processes.priori
  poles:
    - [a priori]
    - [a posteriori]
- id: ca.processes.facto
  poles:
    - [de fet]
    - [de dret]
- id: ca.processes.prefix
  poles:
    - [prefix]
    - [sufix]
- id: ca.processes.euphony
  poles:
    - [eufonia, eufònic]
    - [cacofonia, cacofònic]
- id: ca.processes.euphemism
  poles:
    - [eufemisme]
    - [disfemisme]
- id: ca.processes.denote
  poles:
    - [denotació, denotatiu]
    - [connotació, connotatiu]
- id: ca.processes.monologue
  poles:
    - [monòleg]
    - [diàleg]
- id: ca.processes.polyphony
  poles:
    - [monofònic]
    - [polifònic]
- id: ca.processes.thesis
  poles:
    - [tesi]
    - [antítesi]
- id: ca.processes.climax
  poles:
    - [clímax]
    - [anticlímax]
