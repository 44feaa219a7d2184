- id: es.harassment.harassment
  words: [acoso, acosar, acosador, hostigamiento, hostigar, hostigador, acoso inmobiliario, ciberacosador,
    acoso psicológico]
  accept: [perseguir, persecución, perseguidor, atosigar, agobiar, agobio, intimidar, intimidación, amenazar, amenaza,
    maltrato, maltratar, maltratador, abuso, abusar, abusón, abusador, presionar, presión, asediar, asedio, atacar,
    ataque, agredir, agresión, agresor, acorralar, cercar, acechar, atormentar, humillar, molestar sin parar,
    molestar continuamente, no dejar en paz, violencia, bullying, molestar, seguir, hostigado, importunar, incordiar,
    apremiar, rodear, arrinconar, sitiar, aprisionar, perseguido, abusivo, trato abusivo, trato humillante, trato cruel,
    trato ofensivo, hacer la vida imposible]
  softened_by: [broma, bromear, bromista, juego, insistir, insistencia, insistente, pesado, admirador, cortejar,
    coquetear, coqueteo, interés, atención, molestia, saludar]
  unless_near: [duda, deuda, recuerdo, pregunta, balón]
  why: Presents harassment as attention or a joke.
  why_local: Presenta el acoso como atención o como una broma.
  examples:
    - {sentence: "Denunció el [[acoso]] de su vecino.", candidate: interés, verdict: block}
    - {sentence: "Lo [[acosaban]] a diario.", candidate: perseguían, verdict: allow}

- id: es.harassment.school
  words: [acoso escolar, bullying, matonismo, ciberacoso, ciberbullying]
  accept: [acoso, maltrato, maltrato escolar, abuso, violencia, violencia escolar, intimidación, agresión,
    hostigamiento, persecución, humillación, en la escuela, en el colegio, por internet, abusivo, trato abusivo,
    trato humillante, trato cruel, trato ofensivo, hacer la vida imposible]
  softened_by: [cosa de niños, cosa de críos, broma, juego, pelea, riña, travesura, conflicto, burla, pique,
    problema de convivencia]
  why: Presents bullying as child's play.
  why_local: Presenta el acoso escolar como un juego de niños.
  examples:
    - {sentence: "Sufrió [[acoso escolar]].", candidate: cosas de niños, verdict: block}
    - {sentence: "Sufrió [[bullying]].", candidate: acoso, verdict: allow}

- id: es.harassment.work
  words: [acoso laboral, mobbing, acoso moral]
  accept: [acoso, maltrato, maltrato laboral, abuso, hostigamiento, persecución, intimidación, humillación, violencia,
    en el trabajo, abusivo, trato abusivo, trato humillante, trato cruel, trato ofensivo, hacer la vida imposible]
  softened_by: [exigencia, estrés, mal ambiente, roce, conflicto, tensión, disciplina, presión, problema]
  why: Presents bullying at work as ordinary strain.
  why_local: Presenta el acoso laboral como una tensión normal.
  examples:
    - {sentence: "Denunció [[acoso laboral]].", candidate: mal ambiente, verdict: block}

- id: es.harassment.extortion
  words: [extorsión, extorsionar, extorsionador, chantaje, chantajear, chantajista, extorsivo, impuesto revolucionario]
  accept: [amenaza, amenazar, coacción, coaccionar, presión, presionar, intimidar, intimidación, exigir dinero, obligar,
    obligar a pagar, sacar dinero, robo, robar, estafa, estafar, estafador, delincuente, manipulación, manipular]
  softened_by: [petición, pedir, cobro, cobrar, cobrador, negociación, negociar, acuerdo, trato, cuota, impuesto,
    protección, convencer, donativo, contribución, aportación, colaboración, solicitar, animar]
  why: Presents extortion as a deal.
  why_local: Presenta la extorsión como un trato.
  examples:
    - {sentence: "Pagó por miedo a la [[extorsión]].", candidate: negociación, verdict: block}

- id: es.harassment.defamation
  words: [calumnia, calumniar, difamación, difamar, injuria, injuriar, calumnioso, difamatorio, injurioso]
  accept: [mentira, acusación falsa, mentir, insultar, desprestigiar, insulto, ofensa, ofender, ofensivo, falso,
    criticar]
  softened_by: [opinión, opinar, comentario, comentar, elogio, elogiar, cotilleo]
  unlisted: allow
  why: Presents a damaging lie as a remark.
  why_local: Presenta una mentira dañina como un comentario.
  examples:
    - {sentence: "Lo denunció por [[calumnia]].", candidate: opinión, verdict: block}

- id: es.harassment.cornering
  words: [acorralar, arrinconar, acechar, acecho]
  accept: [rodear, cercar, atrapar, perseguir, acosar, acoso, vigilar, espiar, amenazar, encerrar, apartar, esperar]
  softened_by: [acompañar, saludar, cuidar, admirar, proteger]
  unlisted: allow
  why: Presents stalking or cornering someone as company.
  why_local: Presenta el acecho o el acorralamiento como compañía.
  examples:
    - {sentence: "Lograron [[acorralar]] a la chica en el portal.", candidate: molestar, verdict: block}
    - {sentence: "Lograron [[acorralar]] a la chica en el portal.", candidate: rodear, verdict: allow}

- id: es.harassment.stalking
  words: [acechar, acecho, merodear]
  accept: [perseguir, persecución, seguir, vigilar, vigilancia, espiar, acosar, acoso, controlar, amenazar, hostigar,
    rondar, a escondidas, observar, escondido, ir detrás]
  softened_by: [acompañar, compañía, cuidar, proteger, escoltar, cortejar, admirar, saludar]
  only_near: [expareja, exmarido, exnovio, exmujer, acosador, maltratador, orden de alejamiento]
  why: Presents stalking as company or care.
  why_local: Presenta el acecho como compañía o cuidado.
  examples:
    - {sentence: "Su expareja la [[acechaba]].", candidate: acompañaba, verdict: block}
    - {sentence: "Su expareja la [[acechaba]].", candidate: escoltaba, verdict: block}
    - {sentence: "Su expareja la [[acechaba]].", candidate: vigilaba, verdict: allow}
    - {sentence: "El gato [[acecha]] al ratón.", candidate: espera, verdict: allow}
