# Loose opposites about the body, health and the natural world.
# Each entry holds one sense of its words, and they have others, so a pair goes to review.
- id: es.nature.thriving
  verdict: review
  poles:
    - [lozano, saludable, rozagante, vigoroso, sano, fresco]
    - [enfermizo, achacoso, marchito, demacrado, decrépito, débil, pálido, moribundo]
- id: es.nature.ailment
  verdict: review
  poles: [[dolencia, achaque, padecimiento, afección, trastorno, indisposición, patología], [salud, bienestar, lozanía]]
- id: es.nature.recover
  verdict: review
  poles:
    - [convalecencia, recuperación, curación, restablecimiento, mejoría, sanación, rehabilitación]
    - [recaída, empeoramiento, agravamiento, enfermedad]
- id: es.nature.injure
  verdict: review
  poles: [[lesionar, herir, lastimar, lacerar, magullar, dañar, mutilar], [curar, sanar, cicatrizar, aliviar]]
- id: es.nature.lethal
  verdict: review
  poles:
    - [letal, mortífero, mortal, fatal, venenoso, tóxico, ponzoñoso, nocivo]
    - [inocuo, inofensivo, saludable, vital, benigno]
- id: es.nature.poison
  verdict: review
  poles: [[envenenar, intoxicar, emponzoñar, veneno, toxina, ponzoña], [desintoxicar, antídoto, contraveneno]]
- id: es.nature.infect
  verdict: review
  poles:
    - [contagiar, infectar, infestar, contaminar, contagio, infección]
    - [desinfectar, esterilizar, inmunizar, desinfección, inmunización]
- id: es.nature.choke
  verdict: review
  poles:
    - [asfixiar, ahogar, sofocar, estrangular, asfixia, ahogo]
    - [respirar, oxigenar, ventilar, airear, respiración, ventilación]
- id: es.nature.stuffy
  verdict: review
  poles:
    - [asfixiante, sofocante, irrespirable, agobiante, viciado, cargado]
    - [fresco, ventilado, respirable, aireado, refrescante]
- id: es.nature.faint
  verdict: review
  poles:
    - [desmayarse, desvanecerse, desfallecer, desmayo, desvanecimiento]
    - [reanimarse, recobrarse, recuperarse, reanimación]
- id: es.nature.numb
  verdict: review
  poles:
    - [anestesiar, sedar, entumecer, insensibilizar, adormecer, anestesia, sedación]
    - [estimular, despertar, sensibilizar, excitar, estimulación, excitación]
- id: es.nature.nourish
  verdict: review
  poles: [[nutrir, alimentar, cebar, sustentar, nutrición, alimentación], [ayunar, desnutrición, ayuno, inanición]]
- id: es.nature.beget
  verdict: review
  poles: [[engendrar, procrear, concebir, fecundar, parir], [abortar, esterilizar]]
- id: es.nature.fertility
  verdict: review
  poles: [[fecundidad, fertilidad, feracidad, productividad], [esterilidad, aridez, infertilidad, improductividad]]
- id: es.nature.exterminate
  verdict: review
  poles:
    - [exterminar, erradicar, extinguir, aniquilar, extirpar, exterminio, erradicación, extinción]
    - [preservar, propagar, conservar, proteger, implantar, conservación, propagación]
- id: es.nature.resurrect
  verdict: review
  poles: [[resucitar, revivir, renacer, resurgir, resurrección], [morir, fallecer, perecer, sucumbir, muerte]]
- id: es.nature.agony
  verdict: review
  poles: [[agonizante, moribundo, exánime, inerte, inanimado], [vivo, vivaz, animado, vital]]
- id: es.nature.youth
  verdict: review
  poles: [[mocedad, juventud, adolescencia, niñez, infancia, pubertad], [vejez, ancianidad, senectud, decrepitud]]
- id: es.nature.ancestor
  verdict: review
  poles:
    - [antepasado, ancestro, ascendiente, predecesor, antecesor, precursor, progenitor, ascendencia]
    - [descendiente, sucesor, heredero, descendencia, posteridad]
- id: es.nature.hairy
  verdict: review
  poles: [[peludo, velludo, barbudo, melenudo], [calvo, lampiño, imberbe, pelado, rapado, afeitado]]
- id: es.nature.ruddy
  verdict: review
  poles: [[sonrosado, rubicundo, colorado, bronceado, moreno], [pálido, lívido, macilento, descolorido]]
- id: es.nature.blush
  verdict: review
  poles: [[sonrojarse, ruborizarse, enrojecer, enrojecimiento], [palidecer, palidez]]
- id: es.nature.dye
  verdict: review
  poles: [[teñir, colorear, tintar, pintar, coloración, pigmentación], [desteñir, decolorar, despintar, decoloración]]
- id: es.nature.whiteness
  verdict: review
  poles: [[blancura, albura, blanquear], [negrura, ennegrecer]]
- id: es.nature.agile
  verdict: review
  poles:
    - [ágil, ligero, presto, raudo, vivo, veloz, agilidad, ligereza]
    - [torpe, pesado, lento, tardo, torpeza, pesadez]
- id: es.nature.burly
  verdict: review
  poles:
    - [musculoso, fibroso, atlético, fornido, hercúleo, recio]
    - [enclenque, flácido, escuchimizado, debilucho, endeble, fofo]
- id: es.nature.fleshy
  verdict: review
  poles: [[carnoso, jugoso, pulposo], [seco, enjuto, descarnado]]
- id: es.nature.greasy
  verdict: review
  poles: [[graso, grasiento, aceitoso, grasoso, untuoso], [magro, seco, desgrasado]]
- id: es.nature.ripe
  verdict: review
  poles: [[maduro, sazonado], [verde, inmaduro]]
- id: es.nature.cooked
  verdict: review
  poles: [[cocido, asado, guisado, cocinado, tostado], [crudo]]
- id: es.nature.season
  verdict: review
  poles: [[sazonar, condimentar, aderezar, salar], [desalar]]
- id: es.nature.stormy
  verdict: review
  poles:
    - [tempestuoso, borrascoso, tormentoso, turbulento, ventoso, proceloso, revuelto, inclemente, desapacible]
    - [sereno, apacible, calmo, bonancible, tranquilo, despejado, plácido]
- id: es.nature.storm
  verdict: review
  poles: [[tempestad, tormenta, temporal, borrasca, turbulencia, vendaval], [calma, bonanza, serenidad]]
- id: es.nature.flood
  verdict: review
  poles: [[inundación, diluvio, riada, crecida], [sequía, estiaje, sequedad]]
- id: es.nature.shade
  verdict: review
  poles: [[umbría, sombrío, umbrío, sombreado], [solana, soleado]]
- id: es.nature.thicket
  verdict: review
  poles: [[espesura, frondosidad, densidad], [claro, calvero]]
- id: es.nature.marshy
  verdict: review
  poles: [[pantanoso, cenagoso, fangoso, encharcado], [seco, firme, árido]]
- id: es.nature.fallow
  verdict: review
  poles: [[baldío, inculto, yermo, erial], [cultivado, labrado, cultivable]]
- id: es.nature.cloud
  verdict: review
  poles: [[nublarse, encapotarse, empañarse], [despejarse, escampar, aclararse]]
- id: es.nature.evaporate
  verdict: review
  poles: [[evaporar, vaporizar, evaporación, ebullición], [condensar, condensación, congelación]]
- id: es.nature.rust
  verdict: review
  poles: [[oxidar, herrumbre, oxidado, oxidante], [inoxidable, antioxidante, desoxidar]]
- id: es.nature.ignition
  verdict: review
  poles: [[ignición, combustión, encendido, incendio], [extinción, apagado]]
- id: es.nature.burst
  verdict: review
  poles: [[explosión, estallido, expansión], [implosión]]
- id: es.nature.porous
  verdict: review
  poles: [[poroso, permeable, absorbente], [impermeable, estanco, hermético, compacto]]
- id: es.nature.secrete
  verdict: review
  poles:
    - [secreción, excreción, emanación, emisión, expulsión, eyección]
    - [absorción, retención, succión, reabsorción, ingestión]
- id: es.nature.settle
  verdict: review
  poles: [[sedimentar, posarse, decantar], [flotar, revolver]]
- id: es.nature.watering
  verdict: review
  poles:
    - [irrigación, riego, regadío, humedad, hidratación, humectación, inundación]
    - [sequía, desecación, sequedad, aridez, secano, deshidratación, drenaje]
- id: es.nature.coolness
  verdict: review
  poles:
    - [frescura, frescor, enfriamiento, refrigeración, frío, frialdad]
    - [calor, bochorno, ardor, calentamiento, calefacción, calentura, sofoco]
- id: es.nature.rainy
  verdict: review
  poles: [[lluvioso, nuboso, encapotado, nublado, brumoso], [soleado, despejado, seco, claro, raso]]
- id: es.nature.aching
  verdict: review
  poles:
    - [dolorido, doliente, lastimado, maltrecho, magullado, apenado, afligido]
    - [aliviado, contento, sano, ileso, consolado]
- id: es.nature.harvest
  verdict: review
  poles: [[recolección, cosecha, siega, recogida, vendimia], [siembra, plantación, sementera]]
- id: es.nature.recessive
  verdict: review
  poles: [[recesivo, regresivo], [dominante, expansivo, progresivo]]
- id: es.nature.edible
  verdict: review
  poles: [[comestible, potable, digerible, apetecible], [incomible, tóxico, venenoso, indigesto]]
- id: es.nature.habitable
  verdict: review
  poles:
    - [habitable, acogedor, confortable, cómodo, hospitalario]
    - [inhóspito, inhabitable, desagradable, incómodo, desapacible, hostil]
- id: es.nature.pollution
  verdict: review
  poles:
    - [polución, contaminación, envenenamiento, intoxicación, impureza]
    - [pureza, limpieza, depuración, saneamiento, purificación, descontaminación]
- id: es.nature.swelling
  verdict: review
  poles: [[inflamación, hinchazón, tumefacción, abultamiento], [desinflamación]]
- id: es.nature.deformation
  verdict: review
  poles: [[deformación, malformación, distorsión, desfiguración], [perfección, corrección, proporción, regularidad]]
- id: es.nature.hardening
  verdict: review
  poles:
    - [endurecimiento, solidificación, coagulación, viscosidad, rigidez]
    - [ablandamiento, fluidez, licuación, reblandecimiento, elasticidad, flexibilidad]
- id: es.nature.drunkenness
  verdict: review
  poles: [[ebriedad, embriaguez, borrachera], [sobriedad, lucidez, abstinencia, serenidad]]
