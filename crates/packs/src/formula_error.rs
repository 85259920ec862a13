//! What a spreadsheet shows in place of a formula's value. A CSV has it in the program's language.

/// Listed, since by its shape alone `#YOLO!` would be one.
const ERRORS: &str = "\
    #NULL! #DIV/0! #VALUE! #REF! #NAME? #NUM! #N/A #N/A! #GETTING_DATA #SPILL! #CALC! #FIELD! \
    #BLOCKED! #CONNECT! #UNKNOWN! #BUSY! #PYTHON! #TIMEOUT! #EXTERNAL! #ERROR! #FMT \
    #NULO! #VALOR! #NOMBRE? #N/D #OBTENIENDO_DATOS #DESBORDAMIENTO! #CAMPO! #BLOQUEADO! #CONECTAR! \
    #DESCONOCIDO! #OCUPADO! \
    #WERT! #BEZUG! #ZAHL! #NV #DATEN_ABRUFEN #ÜBERLAUF! #KALK! #FELD! #BLOCKIERT! #VERBINDEN! \
    #UNBEKANNT! #BELEGT! #FEHLER! \
    #NUL! #VALEUR! #NOM? #NOMBRE! #CHARGEMENT_DONNEES #EPARS! #PROPAGATION! #CHAMP! #BLOQUÉ! \
    #CONNEXION! #INCONNU! #OCCUPÉ! #ERREUR! \
    #ZERO! #DZIEL/0! #ARG! #ADR! #NAZWA? #LICZBA! #N/D! #ROZLANIE! #OBL! #POLE! \
    #BOŞ! #SAYI/0! #BÖL/0! #DEĞER! #BAŞV! #AD? #SAYI! #YOK #TAŞMA! #HESAPLA! #ALAN! \
    #ΚΕΝΟ! #ΔΙΑΙΡ./0! #ΔΙΑΙΡ/0! #ΤΙΜΗ! #ΑΝΑΦ! #ΟΝΟΜΑ? #ΟΝΟΜΑ; #ΑΡΙΘ! #Δ/Υ #ΔΙΑΣΠΟΡΑ! #ΥΠΟΛ! \
    #ПУСТО! #ДЕЛ/0! #ЗНАЧ! #ССЫЛКА! #ИМЯ? #ЧИСЛО! #Н/Д #ПЕРЕНОС! #ВЫЧИСЛ! #ПОЛЕ! #ОШИБКА! \
    #VALORE! #RIF! #NOME? #NÚM! #WAARDE! #VERW! #NAAM? #GETAL! #DEEL/0! #LEEG! #N/B";
/// LibreOffice follows one of these with a number, as in `Err:502`.
const NUMBERED: [&str; 8] =
    ["Err", "Error", "Fehler", "Błąd", "Hata", "Σφάλμα", "Ошибка", "Erreur"];

pub(crate) fn is_formula_error(cell: &str) -> bool {
    if cell.starts_with('#') {
        // Spanish opens its marks, and French puts a space before them.
        let bare = cell.replace(['¡', '¿', ' ', '\u{A0}'], "");
        ERRORS.split(' ').any(|error| error == bare)
    } else {
        cell.split_once(':').is_some_and(|(word, number)| {
            NUMBERED.contains(&word.trim_end()) && matches!(number.parse(), Ok(500..600_u16))
        })
    }
}
