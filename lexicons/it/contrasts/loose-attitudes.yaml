# Loose Italian contrasts: what people feel and do to each other. Model-written; awaiting review by native speakers.
# Each holds for one sense of its words, and goes to review. Pairs that other entries settle are left out.

- id: it.attitudes.crave-spurn
  verdict: review
  poles:
    - [ambire, aspirare, bramare, agognare, anelare, desiderare, vagheggiare]
    - [disdegnare, rifiutare, disprezzare, rifuggire, aborrire, rinunciare]

- id: it.attitudes.adore-loathe
  verdict: review
  poles:
    - [idolatrare, ammirare, stimare, apprezzare, prediligere]
    - [detestare, aborrire, odiare, snobbare]

- id: it.attitudes.pity-condemn
  verdict: review
  poles:
    - [compatire, compiangere, commiserare]
    - [invidiare, condannare, infierire, deridere]

- id: it.attitudes.forgive-avenge
  verdict: review
  poles:
    - [perdonare, condonare, graziare, scusare]
    - [vendicarsi, castigare, condannare]

- id: it.attitudes.tolerate-rebel
  verdict: review
  poles:
    - [sopportare, tollerare, subire, patire]
    - [ribellarsi, reagire, rifiutare, respingere]

- id: it.attitudes.suffer-enjoy
  verdict: review
  poles:
    - [struggersi, spasimare]
    - [godere, gioire, divertirsi, rallegrarsi]

- id: it.attitudes.torment-comfort
  verdict: review
  poles:
    - [angosciare]
    - [confortare, sollevare, allietare, rallegrare]

- id: it.attitudes.upset-soothe
  verdict: review
  poles:
    - [scioccare]
    - [rasserenare, calmare, tranquillizzare, placare, rassicurare]

- id: it.attitudes.charm-repel
  verdict: review
  poles:
    - [affascinare, incantare, ammaliare, sedurre, conquistare, stregare]
    - [disgustare, ripugnare, nauseare, annoiare, respingere, deludere]

- id: it.attitudes.satisfy-frustrate
  verdict: review
  poles:
    - [accontentare, appagare, soddisfare, esaudire, gratificare, compiacere]
    - [deludere, scontentare, frustrare, contrariare, amareggiare]

- id: it.attitudes.annoy-please
  verdict: review
  poles:
    - [infastidire, importunare, molestare, seccare, disturbare, irritare, scocciare]
    - [allietare, divertire, dilettare, piacere, compiacere, rallegrare]

- id: it.attitudes.move-harden
  verdict: review
  poles:
    - [commuovere, intenerire, impietosire]
    - [inasprire, irrigidire]

- id: it.attitudes.dare-fear
  verdict: review
  poles:
    - [osare, ardire, azzardare, arrischiare, avventurarsi]
    - [temere, esitare, paventare, cautelarsi]

- id: it.attitudes.pamper-abuse
  verdict: review
  poles:
    - [coccolare, accarezzare, vezzeggiare, viziare, accudire]
    - [maltrattare, picchiare, strapazzare, bistrattare, trascurare, percuotere]

- id: it.attitudes.tend-neglect
  verdict: review
  poles:
    - [occuparsi, interessarsi, dedicarsi, preoccuparsi, vigilare, sorvegliare, coltivare]
    - [trascurare, disinteressarsi, ignorare, abbandonare, infischiarsi]

- id: it.attitudes.cooperate-compete
  verdict: review
  poles:
    - [collaborare, cooperare, allearsi, coalizzarsi, associarsi]
    - [competere, rivaleggiare, ostacolare, boicottare, opporsi, sabotare]

- id: it.attitudes.quarrel-agree
  verdict: review
  poles:
    - [litigare, bisticciare, azzuffarsi, scontrarsi, polemizzare, contendere]
    - [accordarsi, riconciliarsi, rappacificarsi, concordare, intendersi]

- id: it.attitudes.fight-yield
  verdict: review
  poles:
    - [lottare, combattere, battersi]
    - [arrendersi, cedere, capitolare, rassegnarsi, soccombere]

- id: it.attitudes.subdue-liberate
  verdict: review
  poles:
    - [dominare, colonizzare]
    - [liberare, affrancare, emancipare, riscattare]

- id: it.attitudes.rule-serve
  verdict: review
  poles:
    - [comandare, governare, dirigere, regnare, dominare, spadroneggiare]
    - [obbedire, ubbidire, servire, sottostare, dipendere]

- id: it.attitudes.appoint-depose
  verdict: review
  poles:
    - [nominare, designare, insediare, incoronare, eleggere, investire]
    - [destituire, deporre, rimuovere, detronizzare, spodestare, esautorare, revocare]

- id: it.attitudes.involve-shut-out
  verdict: review
  poles:
    - [coinvolgere, ammettere, inserire]
    - [isolare, segregare, ghettizzare]

- id: it.attitudes.socialise-withdraw
  verdict: review
  poles:
    - [socializzare, familiarizzare, fraternizzare]
    - [isolarsi, appartarsi, estraniarsi, rinchiudersi]

- id: it.attitudes.force-exempt
  verdict: review
  poles:
    - [costringere, obbligare, forzare, imporre]
    - [esentare, esonerare, dispensare, liberare]

- id: it.attitudes.comply-breach
  verdict: review
  poles:
    - [ottemperare, osservare, attenersi, rispettare, onorare]
    - [tradire]

- id: it.attitudes.repent-persist
  verdict: review
  poles:
    - [pentirsi, ravvedersi, ricredersi]
    - [perseverare, ostinarsi, persistere]

- id: it.attitudes.restrain-vent
  verdict: review
  poles:
    - [trattenere, reprimere, contenere, controllare, dominare, frenare]
    - [sfogare, scatenare, liberare, esternare, manifestare]

- id: it.attitudes.educate-corrupt
  verdict: review
  poles:
    - [educare, edificare, moralizzare, civilizzare]
    - [corrompere, traviare, pervertire, diseducare, depravare]

- id: it.attitudes.laugh-sob
  verdict: review
  poles:
    - [ridere, sorridere, sghignazzare, ridacchiare]
    - [piangere, singhiozzare, lacrimare, frignare]

- id: it.attitudes.amaze-bore
  verdict: review
  poles:
    - [stupire, meravigliare, sbalordire, impressionare, incuriosire, emozionare]
    - [annoiare, tediare, stufare]

- id: it.attitudes.hope-despair
  verdict: review
  poles:
    - [auspicare, augurarsi]
    - [disperare, temere, paventare]

- id: it.attitudes.scandalise-edify
  verdict: review
  poles:
    - [scandalizzare, indignare, inorridire]
    - [edificare, compiacere, entusiasmare]

- id: it.attitudes.embarrass-ease
  verdict: review
  poles:
    - [imbarazzare, disorientare, spiazzare, intimidire, confondere]
    - [rassicurare, incoraggiare, orientare, rinfrancare]

- id: it.attitudes.sin-atone
  verdict: review
  poles:
    - [peccare]
    - [espiare, redimersi, pentirsi]

- id: it.attitudes.indulge-punish
  verdict: review
  poles:
    - [indulgere, transigere, condiscendere]
    - [infierire, punire, reprimere]

- id: it.attitudes.lean-shrink
  verdict: review
  poles:
    - [propendere, tendere, simpatizzare, parteggiare]
    - [rifuggire, avversare, osteggiare]

- id: it.attitudes.stress-relax
  verdict: review
  poles:
    - [stressare, affannare, ossessionare, traumatizzare]
    - [rilassare, distendere, calmare, rasserenare]

- id: it.attitudes.overdo-hold-back
  verdict: review
  poles:
    - [strafare, esagerare, eccedere, abusare, trascendere]
    - [moderarsi, contenersi, limitarsi, trattenersi]
