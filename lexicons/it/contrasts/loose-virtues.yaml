# Loose Italian contrasts: virtues and faults. Model-written; awaiting review by native speakers.
# Each holds for one sense of its words, and goes to review. Pairs that other entries settle are left out.

- id: it.virtues.diligence-neglect
  verdict: review
  poles:
    - [diligenza, accuratezza, scrupolo, cura, zelo, meticolosità, solerzia, premura, attenzione]
    - [trascuratezza, noncuranza, leggerezza, negligenza, incuria, sciatteria, superficialità, disattenzione]

- id: it.virtues.prudence-rashness
  verdict: review
  poles:
    - [prudenza, cautela, accortezza, ponderazione, circospezione, oculatezza]
    - [avventatezza, temerarietà, incoscienza, sconsideratezza, impulsività, azzardo, leggerezza]

- id: it.virtues.delicacy-coarseness
  verdict: review
  poles:
    - [delicatezza, finezza, garbo, tatto, raffinatezza, grazia, eleganza, signorilità]
    - [grossolanità, rozzezza, volgarità, rudezza, goffaggine, villania, sgarbo]

- id: it.virtues.reverence-insolence
  verdict: review
  poles:
    - [rispetto, ossequio, deferenza, riverenza, riguardo, venerazione, devozione]
    - [irriverenza, insolenza, disprezzo, spregio, dispregio, impertinenza, scherno, oltraggio]

- id: it.virtues.decorum-brazenness
  verdict: review
  poles:
    - [contegno, ritegno, pudore, decoro, compostezza, discrezione, riserbo, decenza]
    - [sfrontatezza, scompostezza, sfacciataggine, impudenza, spudoratezza, invadenza, indecenza]

- id: it.virtues.ease-awkwardness
  verdict: review
  poles:
    - [disinvoltura, scioltezza, spigliatezza, naturalezza, agilità]
    - [impaccio, goffaggine, imbarazzo, timidezza, soggezione, rigidità]

- id: it.virtues.tenacity-pliancy
  verdict: review
  poles:
    - [tenacia, perseveranza, ostinazione, fermezza, caparbietà, costanza, determinazione, testardaggine]
    - [arrendevolezza, incostanza, volubilità, cedevolezza, docilità, remissività, debolezza]

- id: it.virtues.resolve-hesitation
  verdict: review
  poles:
    - [risolutezza, decisione, sicurezza, prontezza]
    - [esitazione, titubanza, indecisione, tentennamento, indugio, perplessità]

- id: it.virtues.candour-guile
  verdict: review
  poles:
    - [franchezza, schiettezza, sincerità, lealtà, candore, trasparenza]
    - [doppiezza, ipocrisia, falsità, finzione, simulazione, ambiguità, reticenza]

- id: it.virtues.cunning-naivety
  verdict: review
  poles:
    - [astuzia, furbizia, scaltrezza, malizia, sagacia]
    - [innocenza, semplicità]

- id: it.virtues.largesse-greed
  verdict: review
  poles:
    - [generosità, liberalità, altruismo, carità, munificenza, abnegazione, solidarietà]
    - [avidità, egoismo, grettezza, cupidigia, meschinità, avarizia, individualismo]

- id: it.virtues.temperance-excess
  verdict: review
  poles:
    - [sobrietà, moderazione, temperanza, misura, frugalità, austerità, astinenza]
    - [eccesso, sfrenatezza, intemperanza, smodatezza, dissolutezza, abuso, ingordigia, esagerazione]

- id: it.virtues.industry-sloth
  verdict: review
  poles:
    - [operosità, laboriosità, dinamismo, attivismo, intraprendenza, alacrità]
    - [ozio, inerzia, indolenza, pigrizia, accidia, passività, apatia, immobilismo]

- id: it.virtues.skill-ineptitude
  verdict: review
  poles:
    - [abilità, destrezza, perizia, maestria, bravura, competenza, talento]
    - [goffaggine]

- id: it.virtues.wisdom-folly
  verdict: review
  poles:
    - [saggezza, senno, buonsenso, giudizio, assennatezza, equilibrio]
    - [stoltezza, follia, insensatezza, dissennatezza, pazzia]

- id: it.virtues.acumen-dullness
  verdict: review
  poles:
    - [arguzia]
    - [ottusità, stupidità, stoltezza]

- id: it.virtues.probity-graft
  verdict: review
  poles:
    - [probità, rettitudine, integrità, correttezza, moralità]
    - [malcostume]

- id: it.virtues.merit-fault
  verdict: review
  poles:
    - [merito, pregio, virtù, dote, qualità]
    - [colpa, torto]

- id: it.virtues.patience-impatience
  verdict: review
  poles:
    - [pazienza, sopportazione, tolleranza, flemma, rassegnazione]
    - [insofferenza, impazienza, intolleranza, smania, ribellione]

- id: it.virtues.fairness-bias
  verdict: review
  poles:
    - [imparzialità, equità, obiettività, neutralità]
    - [faziosità, parzialità, favoritismo, pregiudizio, arbitrio, sopruso]

- id: it.virtues.warmth-coldness
  verdict: review
  poles:
    - [cordialità, affabilità, calore, tenerezza, affetto, dolcezza]
    - [freddezza, distacco, ostilità, scontrosità, asprezza, indifferenza]
