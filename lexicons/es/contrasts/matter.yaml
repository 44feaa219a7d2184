# What happens to bodies, materials and nature.
- id: es.matter.expand
  poles:
    - [dilatar, dilatación, expandir, expansión, expansivo, estirar, distender]
    - [contraer, contracción, comprimir, compresión, encoger, retraer, retraimiento]
- id: es.matter.wrinkle
  poles: [[arrugar, fruncir], [alisar, estirar, planchar]]
- id: es.matter.soften-sound
  poles: [[amplificar, amplificación], [amortiguar, silenciar, atenuar, amortiguamiento]]
- id: es.matter.burn
  poles: [[incendiar, prender, encender, inflamar, avivar, inflamatorio], [extinguir, sofocar, apagar]]
- id: es.matter.whiten
  poles: [[blanquear, aclarar, blanqueamiento], [ennegrecer, oscurecer, tiznar]]
- id: es.matter.colour
  poles:
    - [colorido, coloreado, multicolor, colorear, teñir]
    - [incoloro, descolorido, decolorar, desteñir, decoloración]
- id: es.matter.pale
  poles: [[pálido, palidez, lívido, palidecer], [sonrosado, bronceado, ruborizado, sonrojado]]
- id: es.matter.scent
  poles: [[oloroso], [inodoro]]
- id: es.matter.fat
  poles: [[graso, grasoso, grasiento, aceitoso, oleoso, mantecoso], [magro, desnatado, descremado, desgrasado]]
- id: es.matter.juicy
  poles: [[jugoso, jugosidad], [seco, reseco, secamente]]
- id: es.matter.crisp
  poles: [[crujiente, crocante], [blando, correoso]]
- id: es.matter.whole-food
  poles: [[integral, integralmente], [refinado]]
  only_near: [pan, harina, arroz, cereal, azúcar, pasta]
- id: es.matter.sweetened
  poles: [[azucarado, endulzado], [sin azúcar]]
- id: es.matter.leafy
  poles: [[frondoso, exuberante, tupido, espeso, boscoso, frondosidad], [ralo, pelado, despoblado, árido, desértico]]
- id: es.matter.evergreen
  poles: [[perenne, perennifolio, perennemente], [caduco, caducifolio]]
- id: es.matter.fresh-water
  poles: [[dulce, dulcemente], [salado, salobre, salino, salinidad]]
  only_near: [agua, lago, río]
- id: es.matter.flow
  poles:
    - [fluir, correr, manar, circular, fluido, corriente, circularmente, fluidamente, corrientemente]
    - [estancarse, estancado, estancamiento]
- id: es.matter.smooth-flow
  poles: [[fluido, fluidez, ágil, fluidamente, ágilmente], [entrecortado, atascado, congestionado]]
- id: es.matter.tributary
  kind: converse
  poles: [[nacimiento, manantial], [desembocadura]]
- id: es.matter.upstream
  poles: [[río arriba, aguas arriba], [río abajo, aguas abajo]]
- id: es.matter.wind-side
  poles: [[barlovento], [sotavento]]
- id: es.matter.slope
  poles: [[cuesta arriba], [cuesta abajo]]
- id: es.matter.valley
  poles: [[montaña, monte, elevación, colina], [valle, depresión, hondonada, llanura]]
- id: es.matter.storm
  poles:
    - [tormenta, tempestad, temporal, borrasca, vendaval, tempestuoso, borrascoso, temporalmente]
    - [calma, bonanza, anticiclón, apacible, apaciblemente]
- id: es.matter.climate
  poles:
    - [benigno, templado, suave, suavemente]
    - [riguroso, inclemente, extremo, crudo, inclemencia, rigurosamente, extremamente, crudamente]
- id: es.matter.solstice
  poles: [[solsticio], [equinoccio]]
- id: es.matter.latitude
  poles: [[latitud], [longitud]]
  only_near: [grado, norte, sur, coordenada, ecuador, meridiano]
- id: es.matter.moon
  poles: [[creciente, crecientemente], [menguante]]
- id: es.matter.orbit
  poles: [[apogeo], [perigeo]]
- id: es.matter.charge
  poles: [[ánodo], [cátodo]]
- id: es.matter.conduct
  poles: [[conductor], [aislante]]
  only_near: [electricidad, calor, material, corriente, térmico]
- id: es.matter.oxidise
  poles: [[oxidable], [inoxidable]]
- id: es.matter.degrade
  poles: [[biodegradable, degradable], [indestructible]]
- id: es.matter.reuse
  poles: [[reutilizable, retornable, reciclable, recargable, lavable], [desechable, descartable, de un solo uso]]
- id: es.matter.wire
  poles: [[inalámbrico], [cableado, alámbrico]]
- id: es.matter.upload
  poles: [[subir, cargar], [descargar, bajar]]
  only_near: [archivo, internet, fichero, foto, vídeo, documento, aplicación]
- id: es.matter.hardware
  poles: [[hardware], [software]]
- id: es.matter.zoom
  poles: [[ampliar, agrandar], [reducir, empequeñecer, achicar]]
- id: es.matter.letter-case
  poles: [[mayúscula], [minúscula]]
- id: es.matter.grammar-number
  poles: [[singular], [plural]]
- id: es.matter.sound-kind
  poles: [[vocal, vocalmente], [consonante]]
- id: es.matter.affix
  poles: [[prefijo], [sufijo]]
- id: es.matter.stress
  poles: [[tónico], [átono]]
- id: es.matter.in-tune
  poles:
    - [afinado, afinar, armonioso, melodioso, armónico, afinación, afinamiento, armoniosamente, armónicamente]
    - [desafinado, desafinar, disonante, discordante, cacofónico]
- id: es.matter.fraction
  poles: [[numerador], [denominador]]
- id: es.matter.angle
  poles: [[agudo, agudamente], [obtuso]]
  only_near: [ángulo, triángulo]
- id: es.matter.discrete
  poles: [[continuo, continuamente], [discreto, discretamente]]
  only_near: [variable, valor, función]
- id: es.matter.random
  poles:
    - [aleatorio, al azar, azar, fortuito, casual, casualidad, aleatoriedad, aleatoriamente, fortuitamente, casualmente]
    - [determinista, predeterminado, sistemático, deliberado, sistemáticamente, deliberadamente]
- id: es.matter.proportional
  poles: [[progresivo, progresivamente], [regresivo]]
- id: es.matter.flex
  poles: [[flexionar, flexión, doblar], [extender, extensión, estirar]]
- id: es.matter.limb
  poles: [[proximal], [distal, distalmente]]
- id: es.matter.body-side
  poles: [[dorsal, dorsalmente], [ventral, ventralmente]]
- id: es.matter.grow-muscle
  poles: [[hipertrofia], [atrofia]]
- id: es.matter.hyperactive
  poles: [[hiperactivo, hiperactividad, inquieto], [apático, quieto]]
- id: es.matter.gene
  poles: [[dominante], [recesivo]]
  only_near: [gen, alelo, herencia, genético]
- id: es.matter.oxygen
  poles: [[aeróbico, aerobio], [anaeróbico, anaerobio]]
- id: es.matter.cell
  poles: [[unicelular], [pluricelular, multicelular]]
- id: es.matter.cell-side
  poles: [[intracelular], [extracelular]]
- id: es.matter.birth-kind
  poles: [[ovíparo], [vivíparo]]
- id: es.matter.reproduction
  poles: [[sexual, sexualmente], [asexual]]
- id: es.matter.extinct
  poles: [[extinto, extinguido, desaparecido], [existente, superviviente, vivo]]
- id: es.matter.cultivated
  poles: [[cultivado, labrado], [inculto, baldío, silvestre, yermo, agreste]]
- id: es.matter.irrigated
  poles: [[regadío], [secano]]
- id: es.matter.farming
  poles: [[intensivo, intensivamente], [extensivo, extensivamente]]
- id: es.matter.raw-material
  poles: [[bruto, crudo, virgen, crudamente], [procesado, refinado, elaborado, manufacturado, tratado]]
- id: es.matter.furnish
  poles: [[amueblado, equipado], [desamueblado, vacío]]
- id: es.matter.roof
  poles: [[cubierto, techado], [descubierto, al aire libre, a la intemperie]]
- id: es.matter.shelter
  poles: [[resguardado, abrigado, protegido], [expuesto, desabrigado, desguarnecido]]
- id: es.matter.airy
  poles: [[ventilado, aireado], [viciado, cargado, sofocante, asfixiante]]
- id: es.matter.pack
  poles:
    - [empaquetar, embalar, empacar, envasar, envolver, envolvimiento]
    - [desempaquetar, desembalar, desempacar, desenvolver]
- id: es.matter.screw
  poles: [[atornillar, enroscar], [desatornillar, desenroscar, destornillar]]
- id: es.matter.sew
  poles: [[coser], [descoser]]
- id: es.matter.comb
  poles: [[peinar, peinado], [despeinar, despeinado, desgreñado]]
- id: es.matter.groomed
  poles: [[arreglado, acicalado, atildado, aseado], [desaliñado, desarreglado, andrajoso, harapiento, desastrado]]
- id: es.matter.derail
  poles: [[encarrilar, encauzar, encauzamiento], [descarrilar, desviar, descarrilamiento, desviación]]
- id: es.matter.fit
  poles: [[encajar, cuadrar, ajustar], [desencajar, descuadrar, desajustar]]
- id: es.matter.mount
  poles: [[montar, cabalgar], [desmontar, descabalgar]]
- id: es.matter.sheathe
  poles: [[envainar, enfundar], [desenvainar, desenfundar]]
- id: es.matter.focus
  poles: [[enfocar, enfocado, nítido, nítidamente], [desenfocar, desenfocado, borroso, difuminar]]
- id: es.matter.intoxicate
  poles: [[emborrachar, embriagar, embriagante], [desembriagar, despejar]]
- id: es.matter.bounded
  poles: [[delimitar, demarcar, acotar, demarcación], [desdibujar, difuminar]]
- id: es.matter.unbreakable
  poles: [[irrompible, indestructible, resistente], [rompible, frágil, quebradizo, deleznable]]
- id: es.matter.movable
  poles: [[mueble], [inmueble]]
  only_near: [bien, propiedad, patrimonio]
- id: es.matter.divisible
  poles:
    - [divisible, separable, divisibilidad, partible, fraccionable]
    - [indivisible, inseparable, indisoluble, indivisibilidad, indisociable, indisolubilidad, inseparablemente,
      indisolublemente]
- id: es.matter.transferable
  poles: [[transferible, transmisible], [intransferible, inalienable]]
- id: es.matter.replaceable
  poles:
    - [sustituible, reemplazable, intercambiable]
    - [insustituible, irreemplazable, irremplazable, irrepetible, único, unicidad]
- id: es.matter.countable
  poles:
    - [contable, calculable, medible, cuantificable, mensurable, contablemente]
    - [incontable, incalculable, innumerable, inconmensurable]
- id: es.matter.describable
  poles: [[descriptible, expresable, definible], [indescriptible, inefable, inenarrable, indecible, inexpresable]]
- id: es.matter.beatable
  poles:
    - [vencible, superable, vulnerable]
    - [invencible, imbatible, insuperable, invulnerable, inexpugnable, insalvable, invulnerabilidad, invencibilidad,
      imbatido, imbatibilidad]
- id: es.matter.stoppable
  poles:
    - [controlable, manejable, gobernable, dominable]
    - [imparable, incontenible, irrefrenable, incontrolable, ingobernable, irresistible, incontrolablemente,
      irresistiblemente]
- id: es.matter.forgivable
  poles: [[perdonable, disculpable, excusable, venial], [imperdonable, inexcusable, injustificable]]
- id: es.matter.habitable
  poles: [[habitable, habitabilidad, acogedor], [inhabitable, inhóspito]]
- id: es.matter.fallible
  poles: [[falible], [infalible, infalibilidad, infaliblemente]]
- id: es.matter.thinkable
  poles: [[imaginable, concebible, pensable], [inimaginable, impensable, inconcebible, inimaginablemente]]
- id: es.matter.recognisable
  poles: [[reconocible, identificable, distinguible, inconfundible], [irreconocible, indistinguible]]
- id: es.matter.touchable
  poles: [[modificable, alterable], [intocable, inalterable, inviolable, inviolabilidad]]
- id: es.matter.satiable
  poles: [[saciable], [insaciable, voraz, vorazmente]]
- id: es.matter.publishable
  poles: [[presentable], [impresentable]]
- id: es.matter.audible
  poles: [[audible, oíble], [inaudible]]
- id: es.matter.taxable
  poles: [[imponible, gravable, tributable], [exento, desgravable, deducible]]
- id: es.matter.contagious
  poles: [[contagioso, infeccioso, transmisible, transmisibilidad], [intransmisible]]
- id: es.matter.slippery
  poles: [[resbaladizo, resbaloso, deslizante], [antideslizante, adherente]]
- id: es.matter.sticky
  poles: [[pegajoso, adhesivo], [antiadherente]]
- id: es.matter.protruding
  poles: [[protuberante, prominente, saliente, abultado, saltón, prominentemente], [hundido, entrante]]
- id: es.matter.rounded
  poles: [[redondeado, redondez], [anguloso]]
- id: es.matter.removable
  poles: [[desmontable, extraíble, removible, abatible], [fijo, fijamente]]
- id: es.matter.transitive
  poles: [[transitivo], [intransitivo]]
- id: es.matter.attachable
  poles: [[embargable], [inembargable]]
- id: es.matter.liable
  poles: [[imputable], [inimputable]]
- id: es.matter.acid-relief
  poles: [[acidez], [antiácido]]
- id: es.matter.afferent
  poles: [[aferente], [eferente]]
- id: es.matter.direction-in-time
  poles: [[retrospectivo, retrospectivamente], [prospectivo]]
- id: es.matter.poles
  poles: [[unipolar], [multipolar]]
- id: es.matter.house-kind
  poles: [[unifamiliar], [multifamiliar, plurifamiliar]]
- id: es.matter.city-travel
  poles: [[urbano], [interurbano]]
