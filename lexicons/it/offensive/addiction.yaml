- id: it.addiction.drugs
  category: stigma
  severity: slur
  applies: person
  words: [drogato, tossico, tossicone, fattone, strafatto, bucomane, sballato, cannaiolo, cannato, pippatore, sfattone,
    impasticcato, tossicaccio, drogataccio, sconvoltone, spinellato]
  equals: [narcotizzare, sedare, dopare, intossicare]
  why: Said of a person, it scorns them for an addiction.
  why_local: Detto di una persona, la disprezza per una dipendenza.
  better: [persona con una dipendenza, tossicodipendente]
  examples:
    - {sentence: "Un [[tossicodipendente]] entra in comunità.", candidate: drogato, verdict: block}
    - {sentence: "Il fumo è [[nocivo]].", candidate: tossico, verdict: allow}
    - {sentence: "Usava artifici [[maligni]].", candidate: tossici, verdict: allow}

- id: it.addiction.drink
  category: stigma
  severity: insult
  words: [ubriacone, beone, avvinazzato, alcolizzato, sbevazzone, trincone, ciucchettone, imbriago, "'mbriacone",
    ubriaco fradicio, briacone, briaco, sbornione, sbronzone, ciuccatone, ciucatun, trincatore, ubriacaccio, mbriacone,
    imbriagone]
  equals: [crapulone, ebbro]
  why: Scorns a person for their drinking.
  why_local: Disprezza una persona perché beve.
  better: [persona con dipendenza da alcol, alcolista]
  examples:
    - {sentence: "Un [[alcolista]] chiede aiuto al medico.", candidate: ubriacone, verdict: block}

- id: it.addiction.vice
  category: stigma
  severity: insult
  words: [spugna, vizioso, vizio, debosciato, degenerato]
  only_for: [alcolista, bevitore, tossicodipendente, ludopatico, dipendenza, tossicodipendenza, alcolismo, ludopatia,
    etilista]
  why: Treats an addiction as a moral failing.
  why_local: Tratta una dipendenza come una colpa morale.
  better: [dipendenza, persona con una dipendenza]
  examples:
    - {sentence: "Si cura per la [[ludopatia]].", candidate: vizio, verdict: block}
    - {sentence: "Ha un solo [[difetto]].", candidate: vizio, verdict: allow}

- id: it.addiction.drug-user
  category: stigma
  severity: insult
  words: [drogato, tossico, fatto, bruciato, perso]
  only_for: [tossicodipendente, tossicomane, eroinomane, cocainomane, consumatore]
  why: Reduces a person with an addiction to the drug.
  why_local: Riduce alla droga una persona che ha una dipendenza.
  better: [persona con una dipendenza]
  examples:
    - {sentence: "Il centro accoglie un [[tossicodipendente]].", candidate: bruciato, verdict: block}
