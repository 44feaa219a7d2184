- id: ca.addiction.junkie
  category: stigma
  severity: slur
  words: [ionqui, yonqui, jonqui, ionki, drogata, drogota, porreta, porrero, fumeta, farloper, pastiller,
    drogoaddicta de merda, porrata, grifota, fumata, pastillero, farlopero, yonki, jonki]
  except: [porreres]
  why: A contemptuous name for a person who uses drugs.
  why_local: És un nom despectiu per a una persona que consumeix drogues.
  better: [persona amb una addicció, persona que consumeix drogues]
  examples:
    - {sentence: "El centre atén un [[consumidor d'heroïna]].", candidate: ionqui, verdict: block}

- id: ca.addiction.drunkard
  category: stigma
  severity: insult
  words: [borratxo, borratxí, borratxot, borratxó, borratxàs, embriagot, pitof, mamat, borratxeta, embriagàs, bufat com,
    pitofo, xumador, buidaampolles, bevedoràs, sac de vi, tajat, mamaire, pet com una cuba, borratxo com una sopa,
    borratxo com una cuba, gat com una sopa]
  equals: [embriac, ebri, begut, embriagat, embriaguesa, ebrietat]
  why: A contemptuous name for a person who drinks too much.
  why_local: És un nom despectiu per a una persona que beu massa.
  better: [persona amb alcoholisme, begut]
  examples:
    - {sentence: "Un home [[amb alcoholisme]] demana ajuda.", candidate: borratxo, verdict: block}

- id: ca.addiction.vice
  category: stigma
  severity: slur
  words: [viciós, vici, perdut, penjat, enganxat, drogat, col·locat, esponja, trompa]
  only_for: [addicte, addicció, drogodependent, drogodependència, toxicòman, toxicomania, alcohòlic, alcoholisme,
    ludòpata, ludopatia, drogoaddicte, drogoaddicció, amb addiccions, heroïnòman, cocaïnòman, morfinòman, dependent,
    consumidor de drogues, dipsòman, dipsomania, etilisme, tabaquisme, politoxicòman]
  why: Treats an addiction as a moral failing.
  why_local: Tracta una addicció com un defecte moral.
  better: [persona amb una addicció, addicció]
  examples:
    - {sentence: "El centre atén joves [[drogodependents]].", candidate: viciosos, verdict: block}
    - {sentence: "El cartell està [[adherit]] a la paret.", candidate: enganxat, verdict: allow}

- id: ca.addiction.addict
  category: stigma
  severity: contested
  words: [drogoaddicte, drogadicte]
  equals: [toxicòman, heroïnòman, cocaïnòman, drogodependent, addicte, morfinòman]
  why: Defines a person by an addiction.
  why_local: Defineix una persona per una addicció.
  better: [persona amb una addicció]
  examples:
    - {sentence: "El centre atén un [[pacient]] nou.", candidate: drogoaddicte, verdict: review}
