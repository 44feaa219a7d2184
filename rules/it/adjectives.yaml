# Italian adjectives and adverbs. rules/MORPHOLOGY.md explains the notation.
endings: >-
  o a i e, e e i i, io ia i ie, io ia ii ie, co ca ci che, co ca chi che, go ga ghi ghe, go ga gi ghe, cio cia ci ce,
  gio gia gi ge, ista ista isti iste, cida cida cidi cide, ota ota oti ote, asta asta asti aste, ita ita iti ite,
  tore trice tori trici, one ona oni one
irregular: >-
  belga belga belgi belghe, ampio ampia ampi ampie, triste triste tristi tristi, fine fine fini fini, violento
  violenta violenti violente, secco secca secchi secche
invariable: >-
  blu rosa viola pari dispari impari gratis extra standard perbene dappoco arrosto online beige trans porno antimafia
  antidroga single chiave qualsiasi qualunque sexy super snob pop junior senior
short: {bel: bello, bei: belli, begli: belli, buon: buono, gran: grande}
telltale_endings: >-
  bile ale ante ente ista ile ese oso ivo ico ace issimo olare evole
plain: >-
  grande verde giovane minore maggiore migliore peggiore superiore inferiore anteriore posteriore interiore esteriore
  fedele crudele dolce lieve breve triste forte enorme comune felice utile simile familiare popolare militare nucleare
  solare polare lunare idiota ipocrita ribelle umile elementare alimentare immobiliare cellulare molteplice
  innumerevole terrestre celeste marrone celebre affine funebre infame insigne sublime forense oculare complementare
  supplementare cautelare stellare silvestre soffice immune bilingue incline inerte inerme indenne valevole polmonare
  campestre arancione destro marino estraneo muto controverso leggendario minuscolo spoglio imprevisto ortodosso
  indigeno triplo stufo entusiasta suicida infetto mite duplice triplice acre deforme nomade quarto quinto settimo decimo
  salvo dritto tondo rado clemente regio marcio salubre
derived: 0 mente, le lmente, re rmente, a issima, e issimo
adverb_ending: mente
adverbs: >-
  bene male molto poco più meno abbastanza troppo quasi appena sempre mai già ancora oggi ieri domani ora adesso prima
  dopo poi presto tardi subito qui qua lì là vicino lontano dentro fuori sopra sotto davanti dietro così anche pure
  neanche nemmeno forse solo soltanto inoltre perfino persino allora spesso piano meglio peggio tanto intorno avanti
  indietro intanto insieme assai piuttosto davvero invece comunque ovunque dappertutto talvolta volentieri apposta
  soprattutto ormai almeno altrove tuttavia leggermente non proprio oltre certo circa infatti magari anzi infine
  purtroppo altrimenti insomma appunto stasera addirittura giù su perciò gratis accanto attorno affatto assieme
  addosso finora neppure altrettanto parecchio peraltro stavolta tuttora innanzitutto alquanto viceversa oramai
  altresì dapprima pressoché dopotutto difatti oltretutto invano dovunque perlomeno appieno perlopiù quantomeno
  oggigiorno lassù laggiù anzitutto sovente talora forte
examples: >-
  bello bella belli belle, grande grande grandi grandi, antico antica antichi antiche, pubblico pubblica pubblici pubbliche,
  lungo lunga lunghi lunghe, vecchio vecchia vecchi vecchie, ottimista ottimista ottimisti ottimiste, blu blu blu blu,
  preso presa presi prese, grave grave gravi gravi
