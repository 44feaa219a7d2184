# Italian contrasts: feelings and attitudes. Model-written; awaiting review by native speakers.

- id: it.feeling.happy
  poles:
    - [felice, felicità, contento, lieto, allegro, allegria, gioia, gioioso, letizia, gaio, giulivo, ilare, beato,
       gaudio, esultante, raggiante, contentezza, festoso, giubilo, euforico, euforia, gioviale, buonumore,
       allegramente, felicemente, beatitudine]
    - [triste, tristezza, infelice, infelicità, mesto, mestizia, malinconico, malinconia, afflitto, addolorato,
       sconsolato, abbattuto, avvilito, depresso, cupo, tetro, sconforto, dolore, afflizione, affranto, desolato,
       malumore, tristemente, lugubre, scontento]

- id: it.feeling.cheer
  poles:
    - [rallegrare, allietare, gioire, esultare, consolare, confortare, rincuorare, rasserenare, consolazione, conforto]
    - [rattristare, addolorare, affliggere, amareggiare, deprimere, avvilire, angustiare, contristare, intristire]

- id: it.feeling.laugh
  poles:
    - [ridere, riso, risata, sorridere, sorriso, sorridente, ridente]
    - [piangere, pianto, lacrimare, singhiozzare, piangente]

- id: it.feeling.pleasure
  poles:
    - [piacere, godere, godimento, diletto, delizia, voluttà, gioire]
    - [dolore, soffrire, sofferto, sofferenza, patire, pena, tormento, patimento, dispiacere, supplizio, strazio]

- id: it.feeling.pleasant
  poles:
    - [piacevole, gradevole, gradito, delizioso, ameno, dilettevole, simpatico, amabile, soave, incantevole,
       piacevolmente, godibile]
    - [spiacevole, sgradevole, sgradito, fastidioso, antipatico, odioso, molesto, increscioso, irritante, seccante,
       disgustoso, ripugnante, penoso]

- id: it.feeling.satisfied
  poles:
    - [soddisfatto, soddisfare, soddisfazione, appagato, appagare, appagamento, pago, accontentare, soddisfacente,
       compiaciuto, gratificante]
    - [insoddisfatto, insoddisfazione, deluso, deludere, delusione, scontento, scontentare, frustrato, frustrazione,
       deludente, insoddisfacente, malcontento, disappunto, inappagato]

- id: it.feeling.love
  poles:
    - [amare, amore, adorare, affetto, amorevole, affettuoso, prediligere, benvolere, innamorato, adorazione,
       voler bene]
    - [odiare, odio, detestare, aborrire, esecrare, astio, rancore, avversione, livore, disprezzare, abominare]

- id: it.feeling.liking
  poles:
    - [simpatia, attrazione, predilezione, inclinazione, propensione]
    - [antipatia, repulsione, avversione, ripugnanza, disgusto, ribrezzo, ostilità, ripulsa]

- id: it.feeling.admire
  poles:
    - [ammirare, ammirazione, stimare, stima, apprezzare, apprezzamento, rispettare, rispetto, venerare, venerazione,
       onorare, riverire]
    - [disprezzare, disprezzo, spregio, sdegnare, disdegnare, disdegno, dispregio, snobbare, disistima, vilipendere]

- id: it.feeling.praise
  poles:
    - [lodare, lode, elogiare, elogio, encomiare, esaltare, celebrare, decantare, osannare, magnificare, glorificare,
       applaudire, acclamare, plauso, complimento, incensare, inneggiare]
    - [criticare, critica, biasimare, biasimo, rimproverare, rimprovero, denigrare, deplorare, stigmatizzare,
       condannare, censurare, screditare, diffamare, fischiare, deprecare, insultare, insulto, redarguire]

- id: it.feeling.calm
  poles:
    - [calmo, calma, tranquillo, tranquillità, sereno, serenità, quieto, quiete, placido, pacato, rilassato,
       imperturbabile, tranquillamente, serenamente, pacatezza, disteso, flemmatico]
    - [agitato, agitazione, inquieto, inquietudine, nervoso, ansioso, ansia, irrequieto, turbato, teso, preoccupato,
       angosciato, angoscia, concitato, frenetico, turbolento, tumultuoso, burrascoso, tempestoso, convulso, nervosismo,
       turbamento, febbrile, apprensione]

- id: it.feeling.soothe
  poles:
    - [calmare, tranquillizzare, rassicurare, placare, quietare, acquietare, rasserenare, rabbonire, ammansire,
       rilassare, rassicurante, pacificare]
    - [agitare, allarmare, preoccupare, turbare, inquietare, spaventare, irritare, innervosire, angosciare, aizzare,
       eccitare, sconvolgere, allarmante, inquietante, preoccupante, impaurire, atterrire, terrorizzare]

- id: it.feeling.angry
  poles:
    - [arrabbiato, rabbia, ira, collera, furioso, furia, furore, adirato, irato, furibondo, infuriato, sdegnato,
       indignato, iracondo, irascibile, rabbioso, stizzito]
    - [calmo, calma, sereno, placido, pacato, mite, tranquillo]

- id: it.feeling.hope
  poles:
    - [speranza, sperare, speranzoso, fiducioso, ottimismo, ottimista, ottimistico, roseo]
    - [disperazione, disperare, disperato, sfiduciato, pessimismo, pessimista, pessimistico, scoramento]

- id: it.feeling.trust
  poles:
    - [fiducia, fidarsi, confidare, fiducioso, affidamento, credere]
    - [sfiducia, diffidare, diffidenza, diffidente, sospettare, sospettoso, sospetto, dubitare, scettico, scetticismo]

- id: it.feeling.encourage
  poles:
    - [incoraggiare, incoraggiamento, spronare, incitare, stimolare, esortare, incentivare, incentivo, motivare,
       invogliare, animare, incoraggiante, stimolo, sprone]
    - [scoraggiare, scoraggiamento, dissuadere, demoralizzare, disincentivare, demotivare, deterrente, scoraggiante,
       distogliere, frenare, disincentivo]

- id: it.feeling.interest
  poles:
    - [interesse, interessato, entusiasmo, entusiasta, passione, appassionato, fervore, ardore, curiosità, curioso,
       trasporto, fervido, fervente, partecipe]
    - [disinteresse, indifferenza, indifferente, apatia, apatico, noncuranza, distacco, freddezza, noncurante,
       incurante]

- id: it.feeling.interesting
  poles:
    - [interessante, avvincente, appassionante, divertente, affascinante, coinvolgente, stimolante, intrigante,
       entusiasmante, emozionante, spassoso, divertire, divertimento]
    - [noioso, tedioso, monotono, noia, tedio, annoiare, barboso, soporifero, uggioso, monotonia, stucchevole]

- id: it.feeling.sensitive
  poles:
    - [sensibile, sensibilità, emotivo, commosso, empatico]
    - [insensibile, insensibilità, impassibile, indifferente, cinico]

- id: it.feeling.warm
  poles:
    - [caloroso, affettuoso, cordiale, espansivo, calorosamente]
    - [freddo, gelido, distaccato, glaciale, freddamente, algido]

- id: it.feeling.proud
  poles:
    - [orgoglio, fierezza, fiero, orgoglioso, vanto, vantarsi]
    - [vergogna, vergognarsi, imbarazzo, onta, umiliazione, mortificato]

- id: it.feeling.honour
  poles:
    - [onore, gloria, decoro, onorare, dignità, lustro, prestigio]
    - [disonore, infamia, ignominia, onta, disonorare, vergogna, discredito, obbrobrio, disdoro]

- id: it.feeling.willing
  poles:
    - [volentieri, di buon grado]
    - [malvolentieri, controvoglia, a malincuore]

- id: it.feeling.desire
  poles:
    - [desiderato, ambito, agognato, bramato, auspicato, desiderabile, auspicabile, benvenuto]
    - [indesiderato, temuto, indesiderabile, sgradito, malvisto]

- id: it.feeling.tired
  poles:
    - [stanco, stanchezza, esausto, sfinito, spossato, stremato, affaticato, estenuato, stancare, affaticare,
       spossatezza]
    - [riposato, fresco, rinvigorito, ristorato, ristorare, ritemprare]

- id: it.feeling.ease
  poles:
    - [agio, comodo, comodità, confortevole, agevole, comodamente]
    - [disagio, scomodo, scomodità, disagevole, malagevole]

- id: it.feeling.lucky
  poles:
    - [fortunato, fortuna, fausto, propizio, fortunatamente, per fortuna, provvidenziale, favorevole]
    - [sfortunato, sfortuna, sventura, sventurato, disgrazia, infausto, nefasto, funesto, purtroppo, sfortunatamente,
       malasorte, iella, sciagura, sciagurato, malaugurato, avverso]

- id: it.feeling.forgive
  poles:
    - [perdonare, perdono, condonare, scusare]
    - [vendicare, vendetta, punire, castigare, ritorsione, rappresaglia]

- id: it.feeling.bearable
  poles:
    - [sopportabile, tollerabile, accettabile, sostenibile]
    - [insopportabile, intollerabile, inaccettabile, insostenibile]

- id: it.feeling.comic
  poles:
    - [comico, commedia, buffo, esilarante, umoristico, farsesco]
    - [tragico, tragedia, drammatico, dramma]
