#include "text/writer.h"

void cri_put_letter(struct writer *writer, char letter)
{
    if (writer->length < writer->capacity) {
        writer->text[writer->length] = letter;
    }
    writer->length++;
}

void cri_put(struct writer *writer, const char *text)
{
    while (*text) {
        cri_put_letter(writer, *text++);
    }
}

void cri_put_choice(struct writer *writer, struct choice choice)
{
    for (int i = 0; i < choice.length; i++) {
        cri_put_letter(writer, choice.text[i]);
    }
}

void cri_put_number(struct writer *writer, int64_t number)
{
    int64_t power = 1;

    if (number < 0) {
        cri_put_letter(writer, '-');
        number = -number;
    }
    while (number / power >= 10) {
        power *= 10;
    }
    for (; power > 0; power /= 10) {
        cri_put_letter(writer, (char)('0' + number / power % 10));
    }
}

void cri_put_hex(struct writer *writer, uint32_t number, int digits)
{
    while (digits-- > 0) {
        cri_put_letter(writer, "0123456789abcdef"[number >> 4 * digits & 15]);
    }
}

void cri_put_alternatives(struct writer *writer, const char *choices)
{
    struct choice choice;

    for (bool is_first = true; cri_next_choice(&choices, &choice); is_first = false) {
        cri_put(writer, is_first ? "" : *choices ? ", " : " or ");
        cri_put_choice(writer, choice);
    }
}

const char *cri_written(struct writer *writer)
{
    writer->text[writer->length < writer->capacity ? writer->length : writer->capacity - 1] = '\0';
    return writer->text;
}
