# Shapes, grammar, the earth and matter. Model-written.
- id: ca.nature.dimensions
  kind: scale
  poles:
    - [bidimensional]
    - [tridimensional]
- id: ca.nature.shape
  kind: scale
  poles:
    - [rodó, circular, circularment, cercle]
    - [quadrat]
    - [triangular, triangle]
    - [rectangular, rectangle]
- id: ca.nature.angle
  only_near: [angle]
  poles:
    - [agut, agudament]
    - [obtús]
- id: ca.nature.fraction-part
  kind: converse
  poles:
    - [numerador]
    - [denominador]
- id: ca.nature.stress
  poles:
    - [tònic]
    - [àton]
- id: ca.nature.letter
  poles:
    - [vocal, vocalment]
    - [consonant, consonància]
- id: ca.nature.case
  poles:
    - [majúscula]
    - [minúscula]
- id: ca.nature.grammatical-number
  poles:
    - [singular, singularment, singularitat]
    - [plural]
- id: ca.nature.habitat
  kind: scale
  poles:
    - [aquàtic]
    - [terrestre]
- id: ca.nature.solar
  kind: scale
  poles:
    - [solar]
    - [lunar]
- id: ca.nature.climate
  kind: scale
  poles:
    - [tropical]
    - [polar]
- id: ca.nature.pressure-system
  poles:
    - [anticicló]
    - [borrasca]
- id: ca.nature.upstream
  poles:
    - [riu amunt, aigües amunt]
    - [riu avall, aigües avall]
- id: ca.nature.source
  poles:
    - [naixement, capçalera]
    - [desembocadura]
- id: ca.nature.slope
  poles:
    - [solell, solana]
    - [obaga]
- id: ca.nature.relief
  poles:
    - [muntanya, cim, turó]
    - [vall, plana, depressió]
- id: ca.nature.wind
  poles:
    - [sobrevent]
    - [sotavent]
- id: ca.nature.dorsal
  poles:
    - [dorsal, dorsalment]
    - [ventral, ventralment]
- id: ca.nature.erode
  poles:
    - [erosió, erosionar]
    - [sedimentació, sedimentar]
- id: ca.nature.fusion
  poles:
    - [fusió]
    - [fissió]
- id: ca.nature.expand-gas
  poles:
    - [implosió]
    - [explosió]
- id: ca.nature.polluting
  poles:
    - [contaminant, brut]
    - [ecològic, ecològicament, net, sostenible]
- id: ca.nature.biodegradable
  poles:
    - [biodegradable, biodegradabilitat]
    - [persistent, persistentment]
- id: ca.nature.reusable
  poles:
    - [reutilitzable]
    - [d'un sol ús]
- id: ca.nature.perishable
  poles:
    - [perible]
    - [imperible]
- id: ca.nature.nutritious
  poles:
    - [nutritiu, alimentós]
    - [buit]
- id: ca.nature.digestible
  poles:
    - [digerible, digestiu]
    - [indigest, indigerible]
- id: ca.nature.greasy
  poles:
    - [gras, greixós]
    - [magre, desnatat]
- id: ca.nature.juicy
  poles:
    - [sucós]
    - [sec, eixut]
- id: ca.nature.crunchy
  poles:
    - [cruixent]
    - [tou, estovat]
- id: ca.nature.rot
  poles:
    - [podrir, podriment, descompondre, corrompre]
    - [conservar, conservatiu, preservar, preservador]
- id: ca.nature.rust
  poles:
    - [rovellat, oxidat]
    - [inoxidable]
- id: ca.nature.filter
  poles:
    - [refinat, processat, elaborat]
    - [brut, cru, cruament]
