# Loose Italian contrasts: saying and knowing. Model-written; awaiting review by native speakers.
# Each holds for one sense of its words, and goes to review. Pairs that other entries settle are left out.

- id: it.speech.spread-hush
  verdict: review
  poles:
    - [diffondere, divulgare, propagare, pubblicizzare, annunciare, proclamare, pubblicare, diramare]
    - [celare, tacere, nascondere, occultare, insabbiare, censurare]

- id: it.speech.tell-withhold
  verdict: review
  poles:
    - [dire, raccontare, riferire, narrare, comunicare, dichiarare, esprimere, esternare, confidare, menzionare]
    - [tacere, nascondere, sottacere, omettere, celare]

- id: it.speech.show-mask
  verdict: review
  poles:
    - [dimostrare]
    - [dissimulare, mascherare, celare, nascondere, camuffare, occultare, velare]

- id: it.speech.reveal-cover
  verdict: review
  poles:
    - [segnalare]
    - [coprire, occultare, tacere, nascondere, insabbiare]

- id: it.speech.stress-downplay
  verdict: review
  poles:
    - [sottolineare, evidenziare, rimarcare, enfatizzare, ribadire, esagerare, drammatizzare]
    - [sminuire, sorvolare, tralasciare, trascurare, ridimensionare, attenuare]

- id: it.speech.prove-refute
  verdict: review
  poles:
    - [provare, dimostrare, comprovare, suffragare, documentare, avvalorare, convalidare]
    - [demolire]

- id: it.speech.explain-obscure
  verdict: review
  poles:
    - [illustrare, decifrare]
    - [confondere, complicare, oscurare, ingarbugliare, imbrogliare]

- id: it.speech.specify-generalise
  verdict: review
  poles:
    - [specificare, dettagliare, particolareggiare, puntualizzare]
    - [generalizzare, accennare, sorvolare]

- id: it.speech.sum-up-expand
  verdict: review
  poles:
    - [riassumere, sintetizzare, compendiare, condensare, ricapitolare]
    - [ampliare, sviluppare, dilungarsi, dettagliare, diluire]

- id: it.speech.hint-state
  verdict: review
  poles:
    - [alludere, sottintendere, insinuare]
    - [esplicitare, dichiarare, specificare]

- id: it.speech.shout-murmur
  verdict: review
  poles:
    - [gridare, urlare, strillare, sbraitare, tuonare, vociare, strepitare]
    - [sussurrare, bisbigliare, mormorare, tacere]

- id: it.speech.talk-hush
  verdict: review
  poles:
    - [chiacchierare, conversare, discorrere, ciarlare]
    - [tacere, ammutolire, zittirsi]

- id: it.speech.beg-grant
  verdict: review
  poles:
    - [implorare, supplicare, invocare, richiedere, reclamare, rivendicare, pretendere, esigere]
    - [concedere, esaudire, accordare, rinunciare, offrire]

- id: it.speech.praise-scold
  verdict: review
  poles:
    - [lodare, elogiare, encomiare, complimentarsi, congratularsi, applaudire, premiare]
    - [rimproverare, sgridare, redarguire, ammonire, biasimare, riprendere, rimbrottare, criticare, fischiare]

- id: it.speech.extol-smear
  verdict: review
  poles:
    - [adulare]
    - [diffamare, screditare, calunniare, sminuire, stroncare, infamare, disprezzare]

- id: it.speech.honour-mock
  verdict: review
  poles:
    - [onorare, rispettare, riverire, venerare, ossequiare, omaggiare]
    - [deridere, schernire, oltraggiare, insultare, offendere, dileggiare, sbeffeggiare, vilipendere, profanare]

- id: it.speech.consent-object
  verdict: review
  poles:
    - [acconsentire, assentire, annuire, aderire, accondiscendere, convenire, approvare]
    - [obiettare, opporsi, dissentire, rifiutare, protestare, contestare, eccepire]

- id: it.speech.urge-deter
  verdict: review
  poles:
    - [esortare, spronare, indurre, istigare, invogliare, persuadere, convincere, stimolare]
    - [scoraggiare, trattenere, frenare, sconsigliare]

- id: it.speech.recommend-warn
  verdict: review
  poles:
    - [proporre]
    - [sconsigliare, dissuadere, osteggiare]

- id: it.speech.threaten-reassure
  verdict: review
  poles:
    - [minacciare, intimidire, intimorire, terrorizzare, atterrire]
    - [rassicurare, tranquillizzare, incoraggiare, rincuorare, proteggere]

- id: it.speech.complain-rejoice
  verdict: review
  poles:
    - [lamentarsi, lagnarsi, brontolare, dolersi, rammaricarsi, gemere, recriminare]
    - [rallegrarsi, gioire, compiacersi, esultare, accontentarsi]

- id: it.speech.boast-shame
  verdict: review
  poles:
    - [vantarsi, gloriarsi, pavoneggiarsi, inorgoglirsi]
    - [vergognarsi, umiliarsi, schermirsi, sminuirsi]

- id: it.speech.deceive-undeceive
  verdict: review
  poles:
    - [ingannare, raggirare, abbindolare]
    - [disilludere]

- id: it.speech.blame-excuse
  verdict: review
  poles:
    - [rinfacciare, tacciare]
    - [scusare, giustificare, scagionare, discolpare, difendere, assolvere]

- id: it.speech.swear-recant
  verdict: review
  poles:
    - [professare, abbracciare, giurare]
    - [abiurare, rinnegare, sconfessare, ripudiare, spergiurare]

- id: it.speech.notice-overlook
  verdict: review
  poles:
    - [osservare, accorgersi, rilevare]
    - [ignorare, trascurare, tralasciare, sorvolare]

- id: it.speech.grasp-misread
  verdict: review
  poles:
    - [capire, comprendere, intendere, afferrare, intuire]
    - [fraintendere, travisare, equivocare, ignorare]

- id: it.speech.know-ignore
  verdict: review
  poles:
    - [sapere, conoscere, padroneggiare]
    - [ignorare, disconoscere]

- id: it.speech.recall-forget
  verdict: review
  poles:
    - [rievocare, commemorare, rammentare, memorizzare, evocare, imparare]
    - [dimenticare, scordare, obliare, rimuovere, disimparare]

- id: it.speech.decide-waver
  verdict: review
  poles:
    - [decidere, deliberare, risolversi]
    - [esitare, tentennare, titubare, tergiversare, temporeggiare, indugiare]

- id: it.speech.choose-reject
  verdict: review
  poles:
    - [scegliere, selezionare, eleggere, preferire, prediligere, adottare, privilegiare, optare]
    - [scartare, rifiutare, escludere, respingere, rigettare]

- id: it.speech.verify-guess
  verdict: review
  poles:
    - [accertare, appurare, constatare, verificare]
    - [supporre, ipotizzare, presumere, congetturare]

- id: it.speech.plan-improvise
  verdict: review
  poles:
    - [progettare, preparare]
    - [improvvisare]

- id: it.speech.delve-skim
  verdict: review
  poles:
    - [approfondire, sviscerare, analizzare, esaminare, scandagliare]
    - [sorvolare, sfiorare, trascurare, tralasciare]

- id: it.speech.focus-distract
  verdict: review
  poles:
    - [concentrarsi, applicarsi, raccogliersi]
    - [distrarsi, divagare, svagarsi, deconcentrarsi]

- id: it.speech.correct-falsify
  verdict: review
  poles:
    - [correggere, emendare, rettificare]
    - [sbagliare, falsare, travisare, falsificare]

- id: it.speech.copy-invent
  verdict: review
  poles:
    - [copiare, imitare, plagiare, ricalcare, scimmiottare]
    - [inventare, creare, ideare, innovare]

- id: it.speech.allow-for-rule-out
  verdict: review
  poles:
    - [presupporre, implicare, comportare, prevedere]
    - [escludere, negare]

- id: it.speech.announce-hush
  verdict: review
  poles:
    - [notificare, avvisare, avvertire, informare, enunciare]
    - [tacere, nascondere, celare]

- id: it.speech.ratify-void
  verdict: review
  poles:
    - [ufficializzare, formalizzare, autenticare]
    - [annullare, invalidare, revocare, sconfessare]

- id: it.speech.dwell-skip
  verdict: review
  poles:
    - [soffermarsi, indugiare, dilungarsi]
    - [tralasciare, saltare]

- id: it.speech.curse-bless
  verdict: review
  poles:
    - [imprecare, bestemmiare, inveire, maledire]
    - [benedire, pregare, lodare]

- id: it.speech.malign-praise
  verdict: review
  poles:
    - [sparlare, malignare, infangare, ridicolizzare, stigmatizzare, demonizzare]
    - [elogiare, lodare, esaltare, idealizzare, osannare]
