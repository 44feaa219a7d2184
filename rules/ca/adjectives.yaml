# Catalan adjectives and adverbs. rules/MORPHOLOGY.md explains the notation.
endings: >-
  0 a s es, e e es es, l l ls ls, r r rs rs, nt nt nts nts, eu eu eus eus, au au aus aus, e a es es, a a es es, ista ista istes istes, o a os es, t da ts des, at ada ats ades, c ca cs ques, enc enca encs enques, aci àcia acis àcies, c ga cs gues, g ga gs gues,
  ç ç ços ces, ç ça ços ces, à ana ans anes, è ena ens enes, í ina ins ines, í í ís ís, ó ona ons ones, ú una uns unes,
  s sa sos ses, s ssa ssos sses, ès esa esos eses, és esa esos eses, ós osa osos oses, òs osa osos oses,
  ís isa isos ises, ús usa usos uses, ús ussa ussos usses, òs ossa ossos osses, às assa assos asses, ís issa issos isses, ès essa essos esses,
  x xa xos xes, sc sca scos sques, st sta stos stes, xt xta xtos xtes, u va us ves, eu ea eus ees,
  ari ària aris àries, ori òria oris òries, anci ància ancis àncies, acti àctia actis àcties, oig oja ojos oges, eri èria eris èries, ani ània anis ànies, eni ènia enis ènies,
  oni ònia onis ònies, ici ícia icis ícies, ini ínia inis ínies, edi èdia edis èdies, evi èvia evis èvies,
  opi òpia opis òpies, obvi òbvia obvis òbvies, obri òbria obris òbries, igu igua igus igües, inu ínua inus ínues,
  idu ídua idus ídues, enu ènua enus ènues, etu ètua etus ètues, ocu òcua ocus òcues, uí uïna uïns uïnes,
  òleg òloga òlegs òlogues, àleg àloga àlegs àlogues, ogen ògena ògens ògenes, l l·la ls l·les
irregular: >-
  bo bona bons bones, ple plena plens plenes, pla plana plans planes, sa sana sans sanes, fi fina fins fines,
  boig boja bojos boges, roig roja rojos roges, lleig lletja lletjos lletges, mig mitja mitjos mitges,
  ampli àmplia amplis àmplies, savi sàvia savis sàvies, nu nua nus nues, cru crua crus crues, veí veïna veïns veïnes,
  jueu jueva jueus jueves, gran gran grans grans, ambigu ambigua ambigus ambigües, ardu àrdua ardus àrdues,
  mutu mútua mutus mútues, tebi tèbia tebis tèbies, nul nul·la nuls nul·les, orfe òrfena orfes òrfenes,
  pres presa presos preses, indi índia indis índies, suís suïssa suïssos suïsses, vague vaga vagues vagues,
  millor millor millors millors, gai gai gais gais, àrab àrab àrabs àrabs, verge verge verges verges,
  maco maca macos maques, ros rossa rossos rosses, serbi sèrbia serbis sèrbies, exprés expressa expressos expresses,
  clos closa closos closes, conjunt conjunta conjunts conjuntes, biscaí biscaïna biscaïns biscaïnes,
  dur dura durs dures, superflu supèrflua superflus supèrflues, ferri fèrria ferris fèrries
invariable: >-
  gratis estàndard extra isòsceles online trans multimèdia porno antidisturbis antidroga anticorrupció taronja rosa
  lila més menys massa prou força web
short: {bon: bo}
telltale_endings: >-
  ble al ant ent ista il aire ós iu ic aç íssim ular
plain: >-
  jove millor pitjor major menor superior inferior anterior posterior interior exterior fidel cruel suau lleu breu
  greu lliure alegre enorme feliç útil clau similar familiar popular escolar militar nuclear solar polar lunar
  agrícola indígena idiota hipòcrita rebel salvatge dement vehement clement inclement cèlebre fúnebre il·lustre infame
  solemne simple doble infeliç infidel múltiple uniforme triple terrestre silvestre digne bilingüe ferotge mediocre
  ximple preliminar unànime extraescolar pulmonar precoç veloç atroç feroç dispar immune impune perenne tènue insigne
  rupestre just junt estrany manifest fals buit despert esquerre ferm ras barat corb mut grat tens dur profà conjunt
  entusiasta suïcida demòcrata patriota cosmopolita marró palès dispers xop obvi adjunt
  complex marí salí belga amateur balear massís salubre
derived: 0 íssim, a íssima, e íssim, r rment, l lment
adverb_ending: ment
adverbs: >-
  bé ben malament molt poc més menys força bastant massa gaire gairebé quasi sempre mai ja encara avui ahir demà ara
  abans després aviat tard d'hora aquí allí allà prop lluny dins dintre fora dalt baix davant darrere sobre sota així
  també tampoc potser només sols inclús llavors aleshores sovint millor pitjor tan tant endavant enrere mentrestant
  alhora tanmateix prou gens amunt avall arreu enlloc tothora debades res clar igual primer just almenys enfora endins
  damunt davall enguany adés sobretot àdhuc pas viceversa alt fort ràpid darrera endarrere arran altrament
examples: >-
  bonic bonica bonics boniques, feliç feliç feliços felices, cansat cansada cansats cansades, petit petita petits petites,
  català catalana catalans catalanes, necessari necessària necessaris necessàries, actiu activa actius actives,
  normal normal normals normals, famós famosa famosos famoses, llarg llarga llargs llargues, fet feta fets fetes
