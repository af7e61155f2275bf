from tracetriage.text.encoding import decode_blocks


def test_a_byte_order_mark_is_no_text_even_beside_a_stray_byte():
    warnings = []
    text = "".join(decode_blocks([b"\xef\xbb\xbftitle,body\n\xff,x\n"], warnings.append))
    assert text.startswith("title,body\n")
    assert len(warnings) == 1
