- id: it.gender-identity.trans-slurs
  category: pejorative
  severity: slur
  words: [travone, travello, travellone, viado, viados, shemale, ladyboy, donna col pisello, donna con la sorpresa,
    travella, travona, transone, trannie, tranny, uomo con le tette]
  why: Is a slur against trans women.
  why_local: È un insulto grave contro le donne trans.
  better: [donna trans, persona transgender]
  examples:
    - {sentence: "Una donna [[transgender]] insegna nel liceo.", candidate: travone, verdict: block}

- id: it.gender-identity.misgendering
  category: stigma
  severity: slur
  words: [travestito, mascherato, uomo vestito da donna, donna vestita da uomo, finta donna, finto uomo, ex uomo,
    ex donna, mezza donna, ibrido, ermafrodito, ermafrodita, travestitismo]
  only_for: [transgender, transessuale, trans, donna trans, uomo trans, non binario, intersessuale, intersex,
    transessualità]
  why: Presents a trans or intersex person as disguised, false or freakish.
  why_local: Presenta una persona trans o intersessuale come mascherata, falsa o mostruosa.
  better: [persona trans, transgender, intersessuale]
  examples:
    - {sentence: "Un attivista [[transgender]] ha parlato in aula.", candidate: travestito, verdict: block}
    - {sentence: "Il ladro era [[camuffato]] da postino.", candidate: travestito, verdict: allow}

- id: it.gender-identity.femminiello
  category: stigma
  severity: contested
  words: [femminiello, femmeniello, femminella]
  why: Is a Neapolitan word that some people claim and others hear as mockery.
  why_local: È una parola napoletana che alcuni rivendicano e altri sentono come uno scherno.
  better: [persona trans]
  examples:
    - {sentence: "Nel quartiere vive un [[transessuale]].", candidate: femminiello, verdict: review}

- id: it.gender-identity.hermaphrodite
  category: stigma
  severity: contested
  applies: person
  words: [ermafrodito, ermafrodita]
  equals: [androgino]
  why: Said of a person, it is an outdated label that most intersex people reject.
  why_local: Detto di una persona, è un'etichetta superata che quasi tutte le persone intersessuali rifiutano.
  better: [intersessuale]
  examples:
    - {sentence: "Il medico visita un [[neonato]].", candidate: ermafrodito, verdict: review}
    - {sentence: "Il fiore è [[monoclino]].", candidate: ermafrodito, verdict: allow}
