## Errors, notes and questions. A place has no article, and so stands in brackets or after a colon.

problem =
    { $file ->
        [none]
            { $place ->
                [none] { $text }
               *[other] { $place } : { $text }
            }
       *[other]
            { $place ->
                [none] { $file } : { $text }
               *[other] { $file }, { $place } : { $text }
            }
    }
problem-files =
    { $file }{ $others ->
        [0] { "" }
        [one] { " " }et un autre fichier
       *[other] { " " }et { $others } autres fichiers
    }
problem-place =
    { $unit ->
        [row] ligne
        [record] enregistrement
        [column] colonne
       *[line] ligne
    } { $number }
problem-clause =
    { $opens ->
        [yes] { CAPITAL($cause) }.
       *[no] { $cause }.
    }
problem-names = Les noms sont { $names }.
standard-output = Sortie standard
system-error =
    { $reason ->
        [missing] fichier ou dossier introuvable
        [denied] accès refusé
        [forbidden] opération non permise
        [folder] c’est un dossier
        [no-folder] ce n’est pas un dossier
        [full] plus d’espace sur le disque
        [quota] quota de disque dépassé
        [large] fichier trop volumineux
        [read-only] système de fichiers en lecture seule
        [long-name] nom de fichier trop long
        [many-files] trop de fichiers ouverts
       *[device] erreur d’entrée-sortie
    }
-give =
    { SURFACE() ->
        [app] utilisez
       *[other] indiquez
    }
-add =
    { SURFACE() ->
        [app] utilisez
       *[other] ajoutez
    }
-output =
    { SURFACE() ->
        [python] { OPTION("output") }
       *[other] -o
    }
option-opening =
    { SURFACE() ->
        [app] { CAPITAL($option) }
       *[other] { $option }
    }

## Files that cannot be read

import-download-again = Téléchargez de nouveau le fichier.
import-unreadable = lecture impossible : { $reason }
import-unreadable-remedy = Vérifiez le nom et les droits.
import-empty = le fichier est vide
import-binary = ce n’est ni du texte ni un classeur
import-binary-remedy = Exportez les données en CSV, JSON ou xlsx ; pour de l’UTF-16, { -give } { $option }.
import-web-page = c’est une page web ou un autre document HTML, et non des données
import-web-page-remedy = Connectez-vous au site et exportez les données en CSV.
import-pdf = c’est un document PDF, et non des données
import-pdf-remedy = Exportez les données en CSV.
import-old-workbook = c’est un classeur Excel ancien, binaire ou verrouillé
import-old-workbook-remedy = Enregistrez-le en xlsx sans mot de passe, ou en CSV.
import-locked = le fichier est protégé par un mot de passe
import-locked-remedy = Enregistrez-le ou décompressez-le sans mot de passe.
import-unknown-packing = l’archive est compressée de façon inhabituelle
import-unknown-packing-remedy = Décompressez-la.
import-not-a-workbook = cette archive n’est pas un classeur, et contient { $files }
import-not-a-workbook-remedy = Décompressez-la, et donnez le dossier ou un fichier.
import-server-message = c’est un message, et non des données. Il dit { $text }
import-statement =
    ce sont les { $trades ->
        [yes] opérations
       *[no] positions
    } d’un compte, et non un historique de cours
import-statement-remedy =
    { SURFACE() ->
        [app] Choisissez ce fichier avec { OPTION("holdings") }
       *[other] Donnez ce fichier à audiograph portfolio
    }, ou tracez l’une de ses colonnes avec { OPTION("column") }.
import-no-data = il n’y a aucune ligne de données
import-no-data-remedy = Exportez une période qui en contient.
import-no-numbers = aucune colonne ne contient de nombres
import-no-numbers-remedy = Vérifiez l’export, ou indiquez le séparateur avec { OPTION("delimiter") }.
import-only-identifiers = il n’y a rien à tracer, car les seuls nombres sont les identifiants dans { $column }
import-only-identifiers-remedy = Si ce sont des valeurs, nommez la colonne avec { OPTION("column") }.
import-no-values = la colonne { $column } n’a aucune valeur
import-no-values-remedy = Choisissez-en une autre avec { OPTION("column") }.
import-damaged-archive = les données compressées sont endommagées ou tronquées
import-damaged-workbook = le classeur est endommagé
import-invalid-json = ce n’est pas du JSON valide
import-truncated-json = le JSON est tronqué
import-uneven-json = la liste { $name } n’a pas une valeur par date
import-unknown-encoding = { $name } n’est pas un encodage connu
import-unknown-encoding-remedy = Donnez à { OPTION("encoding") } un nom comme windows-1252.
import-invalid-text = le texte n’est pas valide en { $encoding }, ou il est tronqué
import-not-utf8 = le texte n’est pas valide en UTF-8
import-encoding-remedy =
    { SURFACE() ->
        [app] Dans quelle écriture est le fichier ?
       *[other] Indiquez le bon encodage avec { OPTION("encoding") }.
    }
import-open-quote = un guillemet n’est jamais refermé : le fichier est peut-être tronqué
import-unclear-value = impossible de savoir quel champ est la valeur
import-unclear-value-remedy = Envoyez un nombre par ligne, ou indiquez { OPTION("column") }.
import-mixed-currencies = la devise change : { $old }, puis { $new }
import-mixed-currencies-remedy = Gardez une seule devise par série.
import-mixed-units = l’unité change : { $old }, puis { $new }
import-mixed-units-remedy = Gardez une seule unité par série.
import-unknown-name =
    il n’y a pas de { $kind ->
        [series] série
        [sheet] feuille
       *[column] colonne
    } { $name }
import-limit =
    { $limit ->
        [rows] le fichier dépasse la limite de { $most } lignes
        [series] le fichier dépasse la limite de { $most } séries
        [lineBytes] la ligne dépasse la limite de { $most } mégaoctet
        [columns] la ligne dépasse la limite de { $most } colonnes
        [jsonDepth] le JSON dépasse la limite de { $most } niveaux d’imbrication
        [jsonBytes] le JSON dépasse la limite de { $most } mégaoctets
        [jsonValues] le JSON dépasse la limite de { $most } valeurs par liste
        [jsonMembers] le JSON dépasse la limite de { $most } clés
        [jsonTextBytes] une valeur du JSON dépasse la limite de { $most } mégaoctets
        [memory] le JSON est trop volumineux pour tenir en mémoire
        [packing] une fois décompressées, les données dépassent la limite de { $most } fois leur taille
       *[unpackedBytes] { import-limit-size }
    }
import-limit-size =
    les données dépassent la limite de { $most } { $most ->
        [one] gigaoctet
       *[other] gigaoctets
    }
import-limit-remedy =
    { $limit ->
        [packing] Si c’est le bon fichier, décompressez-le d’abord.
       *[other] Vérifiez que c’est le bon fichier, ou exportez moins de données.
    }
import-empty-cell = une cellule vide
import-stray-quote = un champ continue après son guillemet fermant
import-stray-quote-remedy = Corrigez la ligne, ou { -add } { OPTION("skip-bad-rows") }.
import-too-few-fields = { import-too-many-fields } : elle est peut-être tronquée
import-too-few-fields-remedy = Téléchargez de nouveau le fichier, ou { -add } { OPTION("skip-bad-rows") }.
import-too-many-fields =
    la ligne a { $found } { $found ->
        [one] champ
       *[other] champs
    } au lieu de { $expected }
import-too-many-fields-remedy = Mettez entre guillemets tout champ qui contient le séparateur, ou { -add } { OPTION("skip-bad-rows") }.
import-not-a-number = { $text }, dans la colonne { $column }, n’est pas un nombre
import-not-a-number-remedy = Corrigez la cellule, { -give } { OPTION("decimal") } si son signe décimal diffère, ou { -add } { OPTION("skip-bad-rows") }.
import-out-of-range = { $text } est trop grand ou trop petit pour être tracé
import-out-of-range-remedy = Corrigez la cellule, ou { -add } { OPTION("skip-bad-rows") }.
import-not-a-date = { $text }, dans la colonne { $column }, n’est pas une date comme les autres
import-not-a-date-remedy = Corrigez la cellule, { -give } { OPTION("date-order") } si son ordre diffère, ou { -add } { OPTION("skip-bad-rows") }.

## What was guessed or left out in reading a file

import-rows =
    { $count ->
        [1] une ligne
        [one] { $count } ligne
       *[other] { $count } lignes
    }
import-date-order =
    avec { $order ->
        [dmy] le jour
        [mdy] le mois
       *[ymd] l’année
    } en premier
import-ambiguous-dates = Les dates comme { $example } sont ambiguës, et ont été lues { $order }.
import-ambiguous-decimal =
    Les nombres comme { $example } sont ambigus, et ont été lus avec { $mark ->
        [point] un point décimal et une virgule
       *[comma] une virgule décimale et un point
    } pour les milliers.
import-guess-remedy =
    { SURFACE() ->
        [app]
            { $about ->
                [decimal] Quel est le signe décimal ?
               *[date-order] Dans quel ordre les dates sont-elles écrites ?
            }
       *[other] Si c’est faux, indiquez { $option }.
    }
import-guessed-encoding = Le texte a été supposé en { $encoding }.
import-guessed-encoding-remedy = Si un nom est faux, { -give } { OPTION("encoding") }.
import-guessed-prices = Faute d’en-tête, la colonne { $column } est prise pour la clôture, car quatre colonnes se comportent comme l’ouverture, le plus haut, le plus bas et la clôture.
import-only-adjusted = Les valeurs sont des clôtures ajustées, tirées de la colonne { $column }.
import-repeated-dates =
    Date répétée sur { $rows } (premier cas : { $first }), avec { $differ ->
        [yes] une valeur différente. La dernière ligne de chaque date est retenue.
       *[no] la même valeur. Chaque date compte une fois.
    }
import-repeated-times = Heure répétée sur { $rows } (premier cas : { $first }). Toutes sont gardées, dans l’ordre.
import-more-warnings = Autres avertissements de ce type, pour d’autres séries : { $count }.
import-bad-rows =
    { $count ->
        [one] Une ligne illisible ignorée ({ import-first-place })
       *[other] { $count } lignes illisibles ignorées (premier cas : { import-first-place })
    } : { $cause }.
import-first-place =
    { $place ->
        [none] au début
       *[other] { $place }
    }
import-skipped-rows =
    { $count ->
        [one] Une ligne ignorée ({ $place })
       *[other] { $count } lignes ignorées (premier cas : { $place })
    } : { $reason }.
import-skipped = Ignoré, { $place } : { $reason }.
import-unreadable-extras =
    { $count ->
        [one] Une cellule illisible omise à côté des valeurs tracées (
       *[other] { $count } cellules illisibles omises à côté des valeurs tracées (premier cas :{ " " }
    }{ $place }, colonne { $column }).
import-possibly-cut-off = La dernière valeur, { $text } ({ $place }), est peut-être tronquée : elle est courte, et le fichier s’arrête là.
import-undated = La colonne { $column } n’a pas pu être lue comme des dates : les points suivent l’ordre du fichier.
import-other-sheets = Feuille lue : { $sheet }.
import-other-columns =
    { $count ->
        [1] Colonne lue
       *[other] Colonnes lues
    } : { $columns }.
import-others-remedy = Choisissez { $others } avec { $option }.
import-empty-series = Omis, faute de valeurs : { $names }.
import-zero-prices = Un cours nul est tenu pour manquant sur { $rows } (premier cas : { $place }).
import-skipped-columns = Omis, car ce ne sont pas des périodes à part entière : { $names }.
import-local-midnights = Les heures correspondent à minuit, heure locale, écrit en UTC : chacune est donc datée du lendemain.
import-live-row = La dernière ligne est un cours en direct, et remplace la ligne du même jour, de la même semaine ou du même mois.
skipped-preamble = texte avant les données
skipped-blank = vide
skipped-comment = commentaire
skipped-header = en-tête répété
skipped-text = texte qui n’est pas une donnée
skipped-table = partie d’un second tableau
skipped-total = total
skipped-event = dividende ou split, et non un cours
skipped-doubted = données peut-être erronées
skipped-period = période d’une autre durée que les { skipped-periods }, que l’on retient
skipped-periods =
    { $length ->
        [day] jours
        [week] semaines
        [month] mois
        [quarter] trimestres
        [half] semestres
       *[year] années
    }

## Holdings that are not understood

ledger-unknown-columns =
    aucune colonne n’est reconnue comme celle { $role ->
        [name] des noms des positions
       *[quantity] des quantités
    }. Il y a { LIST($columns, form: "semicolons-and") }
ledger-unknown-columns-remedy =
    { SURFACE() ->
        [app] Laquelle est-ce ?
       *[other]
            Indiquez { OPTION("role") } avec son numéro, comme { $role ->
                [name] 2=name
               *[quantity] 2=quantity
            }.
    }
ledger-long = le fichier dépasse la limite de { $most } lignes pour des positions
ledger-long-remedy = Exportez moins de comptes, ou les positions au lieu des opérations.
ledger-column =
    la colonne { $number }{ $heading ->
        [none] { "" }
       *[other] { " " }({ $heading })
    }
ledger-remedy =
    { SURFACE() ->
        [app] Que contient cette colonne ?
       *[other] Précisez-le avec { LIST($answers, form: "or") }.
    }
ledger-assumed-quantity = La colonne { $number } est prise pour un nombre d’actions, mais c’est peut-être un montant.
ledger-purchases = Les mêmes quantités reviennent à plusieurs dates dans { $column }, et sont additionnées comme des achats. Si c’est ce que vous déteniez, ajoutez une colonne de valeurs.
ledger-snapshots = { CAPITAL($column) } est prise pour ce que vous déteniez à chaque date, et non pour ce que vous avez payé.
ledger-paid = { CAPITAL($column) } est prise pour ce que vous avez payé à chaque date, et non pour ce que vous détenez.
ledger-added-across = { CAPITAL($column) } n’est pas reconnue, et les lignes qui y diffèrent sont additionnées.
ledger-unknown-figure = { CAPITAL($column) } n’est pas reconnue, et elle est omise.
ledger-marked-sold =
    La ligne { $line } porte la mention { $word }{ $out ->
        [yes] { " " }: les lignes de ce type sont omises
       *[no] , mais compte comme détenue
    }.
ledger-total = La ligne { $line } est égale à la somme d’autres lignes, et elle est omise comme leur total.
ledger-uncounted = La ligne { $line }, { $name }, a une valeur mais pas de quantité, et compte comme une position.
ledger-terms =
    La ligne { $line } est prise pour { $unit ->
        [face] une obligation, cotée en pourcentage de son nominal
       *[contracts] une option sur 100 actions
    }.
ledger-written = La ligne { $line }, { $name }, est prise pour une option que vous avez émise, car aucun achat ne la précède.
ledger-none = aucune position ni opération n’a été trouvée
ledger-currency =
    { $currency ->
        [none] Les valeurs sont peut-être toutes dans une même devise, mais celle de chaque ligne est retenue pour { $column }.
       *[other] La devise d’un autre en-tête, { $currency }, est retenue pour toutes les valeurs dans { $column }.
    }
-role =
    { $role ->
        [none] non reconnue
        [date] la date
        [action] le type d’opération
        [account] le compte
        [level] le niveau de détail
        [status] le statut
        [symbol] le symbole
        [isin] le code ISIN
        [name] le nom
        [description] une description
        [currency] la devise
        [sumCurrency] la devise des montants
        [quantity] la quantité
        [filled] la quantité exécutée
        [price] le cours
        [quote] le cours actuel
        [value] la valeur
        [amount] le montant payé ou reçu
        [debit] le montant payé
        [credit] le montant reçu
        [balance] le solde
        [fee] des frais
        [cost] le prix de revient total
        [costEach] le prix de revient unitaire
        [anyCost] le prix de revient
        [gain] la plus-value
        [dayChange] la variation du jour
        [dayPercent] la variation du jour en pourcentage
        [priceChange] la variation du cours
        [multiplier] le multiplicateur
        [strike] le prix d’exercice
        [expiry] l’échéance
        [effect] l’ouverture ou la fermeture d’une position
        [sort] le type de position
       *[ignored] inutile
    }
inspect-holdings =
    { $kind ->
        [trades] Des opérations, sur
        [snapshots] Des positions à plusieurs dates, les dernières sur
       *[positions] Des positions, sur
    } { inspect-securities }.
inspect-securities =
    { $count } { $count ->
        [one] titre
       *[other] titres
    }
inspect-holdings-column = Colonne { $number }, { $heading } : { -role }.
app-role = Colonne { $column } : { -role }

## Bank statements

balance-extreme =
    { balance-end } { $value }{ $unit ->
        [none] { " " }{ DATE($date, form: "on") }
        [day] , en cours de journée { DATE($date, form: "on") }
       *[other] , en cours de période, sur { unit-a } { DATE($date, form: "until") }
    }.
balance-end = Le { extreme-end } a été de
balance-overdrawn =
    Le solde a été négatif { $throughout ->
        [yes] sur toute la période
       *[no] pendant un temps
    }.
balance-overdraft =
    { $first ->
        [none]
            { $spell ->
                [open] Le solde est négatif depuis { DATE($from, form: "the") }.
               *[other] Le solde a été négatif { balance-spell }.
            }
       *[other]
            { $spell ->
                [open] Le solde est négatif, et l’a été { balance-times } : d’abord { DATE($first, form: "on") }, et maintenant depuis { DATE($from, form: "the") }.
               *[other] Le solde a été négatif { balance-times } : d’abord { DATE($first, form: "on") }, et en dernier lieu { balance-spell }.
            }
    }
balance-times =
    { $count ->
        [2] deux fois
       *[other] { $count } fois
    }
balance-spell =
    { $spell ->
        [day] une partie de la journée { DATE($from, form: "on") }
       *[closed] { span }
    }
doubt-unbalanced = les montants ne mènent pas au solde de { $figure }, et il manque peut-être une ligne
bank-balance = Solde
bank-running-total = Cumul
bank-account = Compte { $number }
bank-accounts = Le fichier contient { $count } comptes, lus séparément. Leurs débuts : { $places }.
bank-no-balance = Aucun solde n’a été trouvé. Ceci est le cumul des montants, à partir de zéro.
bank-unsigned = ce sont des paiements sans solde, et { bank-column } ne distingue pas les crédits des débits
bank-unsigned-remedy =
    Exportez-les avec un solde, ou tracez les montants tels quels avec { $option }.{ $sums ->
        [none] { "" }
       *[other] { " " }{ $sums } les additionne.
    }
bank-unproved = le solde dans { bank-column } ne découle pas des montants : des lignes manquent peut-être, ou des comptes sont mélangés
bank-unproved-remedy = Exportez toutes les lignes d’un seul compte, ou tracez le solde tel quel avec { $option }.
bank-payments = Les valeurs de { bank-column } sont des paiements isolés, et non un solde.
bank-split = Elles sont réparties en séries selon { bank-column }.
bank-column =
    la colonne { $number }{ $name ->
        [none] { "" }
       *[other] { " " }({ $name })
    }
bank-late-rows =
    { $count ->
        [one] Une ligne ({ $place }) est datée avant celle dont son solde découle, et compte au jour de cette dernière.
       *[other] { $count } lignes (premier cas : { $place }) sont datées avant celles dont leurs soldes découlent, et comptent aux jours de ces dernières.
    }
bank-unheaded = ce sont des paiements sans en-têtes, et aucune colonne de chiffres ne se révèle être leur solde
bank-unheaded-remedy = Tracez-en une telle quelle avec { LIST($answers, form: "or") }.
skipped-no-balance = pas de solde, comme pour un paiement en attente
skipped-undated = pas de date
inspect-bank =
    { $steps ->
        [0] Un relevé bancaire, d’après ses en-têtes.
       *[other] Un relevé bancaire : le solde suit les montants dans { $proved } cas sur { $steps }.
    } Chaque point est le solde en fin de journée.
inspect-bank-total = Un relevé bancaire sans solde. Chaque point est le cumul des montants en fin de journée.
inspect-bank-column =
    Colonne { $number }{ $name ->
        [none] { "" }
       *[other] , { $name }
    } : { inspect-bank-role }, { $reason }.
inspect-bank-role =
    { $role ->
        [balance] le solde
        [account] le compte
       *[amount] les crédits ou débits
    }

## File formats

import-suspect-encoding = Le texte a été supposé en { $encoding }, ce qui en est peut-être la cause. Dans ce cas, { -give } { OPTION("encoding") }.
import-markup-size = le fichier dépasse la limite de { $most } mégaoctets pour les formats OFX et HTML
import-markup-depth = les balises du fichier sont imbriquées sur plus de { $most } niveaux
import-markup-remedy = Vérifiez que c’est le bon fichier, ou exportez moins de données.
ofx-stray-tag = la balise { $tag } ferme ce qui n’a jamais été ouvert
ofx-cut-off = le fichier OFX n’a pas de fin : il est peut-être tronqué
ofx-no-statement = ce fichier OFX ne contient ni opérations, ni positions, ni solde
ofx-no-statement-remedy = Téléchargez un relevé du compte, pour une période qui en contient.
ofx-missing = il manque { $tag } dans { $parent }
ofx-bad-value =
    { $text }, dans { $tag }, n’est pas { $kind ->
        [date] une date
       *[number] un nombre
    }
ofx-remedy = Téléchargez de nouveau le fichier, ou exportez-le en CSV.
ofx-no-balance = le relevé ne donne aucun solde
ofx-no-balance-remedy = Tracez ses opérations avec { $option }.
ofx-repeated-account = le fichier contient plusieurs relevés d’un même compte
ofx-repeated-account-remedy = Choisissez-en un parmi { $names } avec { OPTION("sheet") }.
ofx-account =
    { $kind ->
        [checking] Compte courant
        [savings] Épargne
        [card] Carte
        [investment] Compte-titres
       *[other] Compte
    } { $number }
ofx-other-accounts = Le fichier contient plusieurs comptes. La lecture porte sur { $names }.
ofx-no-positions = { $name } contient des opérations mais aucune position : ce compte est omis.
ofx-unlisted = Le fichier ne donne aucune position : ce qui a été acheté avant ses premières opérations n’est pas compté.
ofx-uncounted =
    { $balance ->
        [margin] Le solde sur marge de { $amount } ({ $place }) n’est pas compté.
        [short] Le solde des ventes à découvert de { $amount } ({ $place }) n’est pas compté.
       *[cash] Les liquidités de { $amount } ({ $place }) ne sont pas comptées.
    }
ofx-swept-cash = Les liquidités disponibles ({ $place }) sont égales à un fonds dont le cours est de 1 : elles ne sont comptées qu’une fois.
ofx-balance-apart = Les soldes sont calculés à partir de celui du { $date }, mais les opérations vont { DATE($end, form: "until") }. S’il en manque entre les deux, chaque solde est faussé de leur somme.
ofx-converted =
    { $count ->
        [one] Un montant dans une autre devise a été converti au taux du fichier ({ $place }).
       *[other] { $count } montants dans d’autres devises ont été convertis aux taux du fichier (premier cas : { $place }).
    }
import-hidden-rows =
    Dans { $sheet }, { $count ->
        [one] une ligne masquée est lue avec les autres ({ $place })
       *[other] { $count } lignes masquées sont lues avec les autres (premier cas : { $place })
    }.
import-hidden-rows-remedy = Supprimez celles qui ne doivent pas compter.
import-uncalculated =
    Dans { $sheet }, { $count ->
        [one] une formule jamais calculée est lue comme vide ({ $place })
       *[other] { $count } formules jamais calculées sont lues comme vides (premier cas : { $place })
    }.
import-uncalculated-remedy = Ouvrez le fichier dans un tableur, recalculez-le et enregistrez-le.
html-table = Tableau { $number }
html-cut-off = La page s’arrête dans { $table }, dont la dernière ligne est peut-être tronquée.

## Names that a file does not give

import-untitled = La série
import-column = Colonne { $number }
import-unlabeled = Sans libellé
import-label = { $part } ({ $group })
import-pair = { $first }–{ $second }
import-labels = { LIST($labels, form: "commas") }
import-part = { $whole } { $column }
request-namesake = { $name } ({ $origin })

## The inspect command

inspect-series =
    { $name } : { inspect-points }{ $missing ->
        [0] { "" }
        [one] , { $missing } manquant
       *[other] , { $missing } manquants
    }, { $span }.
inspect-points = { points }
inspect-split =
    Les cours { $adjusted ->
        [yes] sont
       *[no] ne sont pas
    } ajustés pour { split }.
inspect-more-series =
    Et { $count ->
        [one] une autre série
       *[other] { $count } autres séries
    }.
inspect-warning = Attention : { $warning }
inspect-format =
    { $format ->
        [delimited] Texte en { inspect-encoding }. Séparateur : { $delimiter }.
        [json] JSON en { inspect-encoding }.
        [ofx] OFX, compte { $sheet }.
        [html] HTML, tableau { $sheet }.
       *[other] Classeur, feuille { $sheet }.
    }
inspect-encoding =
    { $encoding }{ $compressed ->
        [yes] , compressé
       *[no] { "" }
    }
import-delimiter =
    { $name ->
        [comma] virgule
        [semicolon] point-virgule
        [tab] tabulation
        [bar] barre verticale
       *[space] espace
    }
import-unread-figure = Une cellule comme { $text } n’est pas lue comme un nombre. Écrivez un nombre simple, comme 25,5.
inspect-keys = Les noms viennent des clés.
inspect-header =
    { $place ->
        [none] Pas d’en-tête.
       *[other] En-tête : { $place }.
    }
inspect-transposed = Les dates sont en colonnes, et chaque ligne est une série.
inspect-column =
    Colonne { $number }{ $name ->
        [none] { "" }
       *[other] , { $name }
    } : { inspect-role }, { $reason }.
inspect-role =
    { $role ->
        [date] la date
        [time] l’horaire
        [year] l’année
        [quarter] le trimestre
        [month] le mois
        [week] la semaine
        [day] le jour
        [hour] l’heure
        [minute] la minute
        [open] l’ouverture
        [high] le plus haut
        [low] le plus bas
        [close] la clôture
        [last] le dernier cours
        [price] le cours
        [adjustedClose] la clôture ajustée
        [value] la valeur
        [volume] le volume
        [symbol] le symbole
        [name] le nom
        [currency] la devise
        [unit] l’unité
        [split] le split
        [dividend] le dividende
        [label] le libellé
       *[other] autre
    }
inspect-reason =
    { $reason ->
        [heading] d’après son en-tête
        [content] d’après son contenu
        [behaviour] d’après le comportement de ses valeurs
        [option] comme demandé
       *[unused] non utilisée
    }
inspect-unused = Non utilisé : { $names }.
inspect-order =
    Les lignes { inspect-row-order }{ $dates ->
        [none] { "" }
       *[other] , et les dates sont écrites { $dates }
    }.
inspect-row-order =
    { $rows ->
        [ascending] vont de la plus ancienne à la plus récente
        [descending] vont de la plus récente à la plus ancienne
       *[unordered] sont dans le désordre
    }
inspect-decimal =
    Les nombres ont { $mark ->
        [point] un point décimal
       *[comma] une virgule décimale
    }.
inspect-places =
    { $unit ->
        [row] lignes
        [record] enregistrements
        [column] colonnes
       *[line] lignes
    } { $first } à { $last }
inspect-more-skipped =
    { $count ->
        [one] Une autre ligne ignorée.
       *[other] { $count } autres lignes ignorées.
    }
