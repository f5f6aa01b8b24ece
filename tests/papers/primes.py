"""Liu, Großschädl and Wong's arithmetic, for primes u·2^k + 1 of whole 32-bit words, where u has 16 bits."""

from papers.tracing import Count

from ecckit.ref.primes import liu


def _run(code, function, model, word_bits):
    field = code.field
    operands = code.random(field.bits, len(code.manifest.signature(function).inputs))
    trace, worked = code.run(function, *operands), model(field, *operands, word_bits)
    if code.target != "msp430":  # the interpreter does not compute what its multiplier gives
        assert (trace.result - worked.value) % field.modulus == 0
    return trace, worked


def fips_on_avr(code):
    """Algorithm 1 on 32-bit words, and the addition and subtraction with their two masked corrections."""
    s, counts = code.field.bits // 32, {}
    for function, model in (("mul", liu.mul), ("sqr", liu.sqr)):
        trace, worked = _run(code, function, model, 32)
        # A product of words is 16 of bytes. The s products by p's top word take half that, since its low half is zero.
        counts[f"{function} multiplications"] = Count(trace.executed("multiply"), 16 * worked.products - 8 * s)
        # Each of the other products loads its two words.
        counts[f"{function} loads"] = Count(trace.loads("a", "b"), 8 * (worked.products - s))
    for function, model in (("add", liu.add), ("sub", liu.sub)):
        trace, worked = _run(code, function, model, 32)
        # The sum is stored, and then each correction loads and stores all of it.
        counts[f"{function} loads"] = Count(trace.loads("r"), 4 * s * len(worked.corrections))
        counts[f"{function} stores"] = Count(trace.stores("r"), 4 * s * (1 + len(worked.corrections)))
    return counts


def fips_in_c(code):
    """On a Cortex-M0+ a product of words is four of half words. C has no squaring of its own: `sqr` calls `mul`."""
    product, worked = _run(code, "mul", liu.mul, 32)
    square, _ = _run(code, "sqr", liu.sqr, 32)
    return {
        "mul multiplications": Count(product.executed("multiply"), 4 * worked.products),
        "sqr multiplications": Count(square.executed("multiply"), 4 * worked.products),
    }


def product_scanning(code):
    """The model on the target's own words. The length is a multiple of 96 bits, so that no operand is padded."""
    trace, worked = _run(code, "mul", liu.mul, code.word_bits)
    # Thumb multiplies half words: four times for a product, but twice for one by p's top word, whose low half is zero.
    executed = 4 * worked.products - 2 * (code.field.bits // 32) if code.target == "thumb" else worked.products
    # The reduction follows the product, so the top of the quotient takes the low half of one more product by u. That
    # is one multiplication, or on AVR three of the four in a product of two bytes by two.
    quotient = 3 if code.target == "avr" else 1
    return {"multiplications": Count(trace.executed("multiply"), executed + quotient)}
