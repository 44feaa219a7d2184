# Roles, rulings and dealings between people. Model-written.
- id: ca.dealings.hunt
  poles:
    - [capturar, capturador, caçar, atrapar, atrapament, enxampar]
    - [alliberar, alliberació, alliberador, amollar, escapar]
- id: ca.dealings.kidnap
  poles:
    - [segrestar, raptar, retenir]
    - [alliberar, alliberació, alliberador, rescatar, rescatador]
- id: ca.dealings.conquer
  poles:
    - [conquerir, conqueridor, conquesta, envair, ocupar]
    - [alliberar, alliberació, alliberador, retirar-se, evacuar]
- id: ca.dealings.desert
  poles:
    - [desertar, deserció]
    - [allistar, allistament, enrolar, enrolament]
- id: ca.dealings.elect
  poles:
    - [elegir, reelegir]
    - [destituir, deposar]
- id: ca.dealings.crown
  poles:
    - [coronar, coronació, coronament]
    - [abdicar, abdicació, destronar, destronament]
- id: ca.dealings.adopt
  poles:
    - [adoptar, acollir]
    - [abandonar, repudiar]
- id: ca.dealings.biological
  only_near: [pare, mare, fill, família, germà]
  poles:
    - [biològic, biològicament]
    - [adoptiu]
- id: ca.dealings.inherit
  poles:
    - [heretar, heretament]
    - [desheretar]
- id: ca.dealings.compensate
  poles:
    - [indemnitzar, indemnització, compensar, compensació, compensador, compensatori, rescabalar, rescabalament]
    - [perjudicar]
- id: ca.dealings.approve-of
  poles:
    - [aprovar, aprovatori, aplaudir]
    - [desaprovar, reprovar, reprovació, desaprovació]
- id: ca.dealings.justify
  poles:
    - [justificar, justificador, justificatiu, excusar, disculpar, justificació, excusa, disculpa]
    - [condemnar, culpar, retreure, retret, acusació]
- id: ca.dealings.blame
  poles:
    - [responsabilitzar, responsabilització, culpar, culpabilitzar, culpabilització, criminalitzar, criminalització]
    - [exculpar, exculpació, eximir, disculpar]
- id: ca.dealings.repent
  poles:
    - [penedit, contrit]
    - [impenitent]
- id: ca.dealings.sin
  poles:
    - [pecador, pecaminós]
    - [sant, santíssim, virtuós, virtuositat]
- id: ca.dealings.consecrate
  poles:
    - [consagrar, consagració, santificar, santificació]
    - [profanar, profanació]
- id: ca.dealings.verify
  poles:
    - [verificar, verificació, comprovar, comprovació, constatar, corroborar, corroboració, certificar, certificació,
       acreditar, acreditació, acreditatiu]
    - [desmentir, refutar, falsar]
- id: ca.dealings.assume
  kind: scale
  poles:
    - [suposar, imaginar, sospitar, conjecturar, especular]
    - [comprovar, constatar, verificar, demostrar]
- id: ca.dealings.summarise
  poles:
    - [resumir, sintetitzar, sintetització, sintetitzador, condensar, abreujar, abreujament, compendiar]
    - [ampliar, detallar, desenvolupar, allargar, allargador]
- id: ca.dealings.insinuate
  verdict: review
  poles:
    - [insinuar, insinuació]
    - [afirmar, proclamar, proclamació]
- id: ca.dealings.adjust
  poles:
    - [ajustar, ajustament, ajustador, encaixar, encaixament, quadrar]
    - [desajustar, desajustament, desencaixar, desquadrar]
- id: ca.dealings.coordinate
  poles:
    - [coordinat, coordinació]
    - [descoordinat, descoordinació]
- id: ca.dealings.structure
  poles:
    - [estructurar, estructuració, estructurador, articular, articulació, articulador, articulatori, vertebrar,
       vertebració, vertebrador]
    - [desestructurar, desestructuració, desarticular, desarticulació]
- id: ca.dealings.align
  poles:
    - [alinear, alineació, alineament]
    - [desalinear, desviar, desviació, desviament, desviador]
- id: ca.dealings.focus
  poles:
    - [centrar, enfocar, enfocament, concentrar]
    - [descentrar, desenfocar, desenfocament, dispersar, desconcentrar, desconcentració]
- id: ca.dealings.deform
  poles:
    - [deformar, deformació, distorsionar, distorsionador, tergiversar, tergiversació, desvirtuar, falsejar,
       falsejament, manipular, manipulador, manipulatiu, falsificar, falsificador, desfigurar, desfiguració, alterar,
       desnaturalitzar, desnaturalització]
    - [respectar, reflectir, aclarir, aclaridor, preservar, preservador, corregir, corregiment, corregidor]
- id: ca.dealings.correct-err
  poles:
    - [corregir, corregiment, corregidor, rectificar, rectificació, esmenar]
    - [equivocar, errar]
- id: ca.dealings.complete
  poles:
    - [completar, acabat, enllestit, finalitzat, culminar, culminat, ultimar, concloure]
    - [inacabat, inconclús, pendent, incomplet, incompletesa, començat, iniciat]
- id: ca.dealings.publish
  poles:
    - [publicat, editat]
    - [inèdit]
- id: ca.dealings.upload
  poles:
    - [penjar, pujar, pujança]
    - [descarregar, baixar]
- id: ca.dealings.wired
  poles:
    - [amb fil]
    - [sense fil]
- id: ca.dealings.brake
  poles:
    - [frenar, fre]
    - [accelerar, accelerador]
- id: ca.dealings.anchor
  poles:
    - [ancorar]
    - [desancorar, salpar]
- id: ca.dealings.comb
  poles:
    - [pentinar]
    - [despentinar]
- id: ca.dealings.make-up
  poles:
    - [maquillar]
    - [desmaquillar]
- id: ca.dealings.tune
  poles:
    - [afinar, afinació, afinament, afinador, afinat]
    - [desafinar, desafinat]
- id: ca.dealings.inflate-ball
  poles:
    - [inflat]
    - [desinflat]
- id: ca.dealings.dig
  poles:
    - [excavar, excavació, cavar]
    - [reblir, rebliment, terraplenar]
- id: ca.dealings.hole
  poles:
    - [foradar, perforar, perforació, perforador]
    - [tapar, tapament]
- id: ca.dealings.stable-mind
  poles:
    - [equilibrat, equilibradament, centrat]
    - [desequilibrat, trastornat]
- id: ca.dealings.secure-self
  poles:
    - [autoestima, seguretat, confiança]
    - [inseguretat, complex]
- id: ca.dealings.dominate
  kind: converse
  poles:
    - [dominar, dominador, dominant]
    - [sotmès, dominat]
- id: ca.dealings.oppressor
  kind: converse
  poles:
    - [opressor, explotador]
    - [oprimit, explotat]
- id: ca.dealings.coloniser
  kind: converse
  poles:
    - [colonitzador, metròpoli]
    - [colonitzat, colònia]
- id: ca.dealings.winner
  kind: converse
  poles:
    - [vencedor]
    - [vençut]
- id: ca.dealings.interviewer
  kind: converse
  poles:
    - [entrevistador, enquestador]
    - [entrevistat, enquestat]
- id: ca.dealings.examiner
  kind: converse
  poles:
    - [examinador]
    - [examinand]
- id: ca.dealings.guardian
  kind: converse
  poles:
    - [tutor]
    - [tutelat, pupil]
- id: ca.dealings.driver
  kind: converse
  poles:
    - [conductor, xofer]
    - [passatger, vianant]
- id: ca.dealings.performer
  kind: converse
  poles:
    - [actor, artista]
    - [espectador, públic]
- id: ca.dealings.speaker
  kind: converse
  poles:
    - [parlant, orador, emissor]
    - [oient, receptor]
- id: ca.dealings.ruler
  kind: converse
  poles:
    - [governant]
    - [governat, súbdit]
- id: ca.dealings.parasite
  kind: converse
  poles:
    - [paràsit]
    - [hoste]
- id: ca.dealings.content
  kind: converse
  poles:
    - [continent, recipient]
    - [contingut]
- id: ca.dealings.assignor
  kind: converse
  poles:
    - [cedent]
    - [cessionari]
- id: ca.dealings.principal
  kind: converse
  poles:
    - [mandant, poderdant]
    - [mandatari, apoderat]
- id: ca.dealings.home-team
  only_near: [equip, partit, gol, afició, jugador]
  poles:
    - [local, localment]
    - [visitant]
- id: ca.dealings.starter
  only_near: [equip, partit, jugador, porter, plaça, membre]
  poles:
    - [titular]
    - [suplent, suplència]
- id: ca.dealings.score
  poles:
    - [marcar]
    - [encaixar, encaixament]
- id: ca.dealings.amateur
  poles:
    - [professional, professionalment, professionalitat]
    - [aficionat, amateur]
- id: ca.dealings.parent-firm
  kind: converse
  poles:
    - [matriu]
    - [filial, sucursal]
- id: ca.dealings.term
  poles:
    - [a curt termini]
    - [a llarg termini]
- id: ca.dealings.revocable
  poles:
    - [revocable]
    - [irrevocable, irrevocablement]
- id: ca.dealings.appealable
  poles:
    - [recurrible, apel·lable]
    - [inapel·lable, ferm]
- id: ca.dealings.transferable
  poles:
    - [transferible]
    - [intransferible]
- id: ca.dealings.negotiable
  poles:
    - [negociable]
    - [innegociable]
- id: ca.dealings.taxable
  poles:
    - [tributable, gravat, imposable]
    - [exempt]
- id: ca.dealings.progressive-tax
  only_near: [impost, fiscal, tribut, fiscalitat]
  poles:
    - [progressiu, progressivitat]
    - [regressiu]
- id: ca.dealings.movable
  only_near: [bé, béns, patrimoni]
  poles:
    - [moble]
    - [immoble]
- id: ca.dealings.quoted
  poles:
    - [revaloració, apreciació]
    - [depreciació]
- id: ca.dealings.oversupply
  poles:
    - [superpoblació, superpoblat]
    - [despoblament, despoblació, despoblat]
- id: ca.dealings.hospitable
  poles:
    - [hospitalitat, acollidor]
    - [hostilitat, hostil]
