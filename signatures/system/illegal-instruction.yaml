id: illegal-instruction
title: The program stopped on an illegal instruction
reply: comment
tfidf: false
match:
  - message: 'Illegal instruction\W{1,3}(core dumped|4\b)|^Illegal instruction$|Fatal Python error: Illegal instruction|illegal hardware instruction|非法指令 ?[(（]核心已转储'
  - message: 'signal:? (4: ?)?\W?SIGILL|Signals\.SIGILL|SIGILL: illegal instruction|(code|status|Error)\W{0,3}(0xc000001d|-1073741795|3221225501)\b|was compiled to use AVX\w{0,5} instructions, but these aren.t available'
unless:
  - message: 'CUDA error'
ruled_out:
  # The reporter has checked, and either knows the cause or has excluded it.
  - '\b(no|without|lacks?( of)?|(not|n.t) (support|have)|i[nm]compatible with) (\w+ )?avx|(cpu|processor) (\w+ )?(has|supports?) avx|(不支持|支持|没有) ?avx'
  - '\b(two|three|several|different|multiple) (different )?(machines|computers|servers)'
cause: Most likely a prebuilt library uses instructions that this processor lacks.
fixes:
  - text: On a Jetson, set `OPENBLAS_CORETYPE=ARMV8` before starting Python.
    when: {context: 'jetson|jetpack'}
    tried: 'OPENBLAS_CORETYPE'
  - text: On Apple silicon, use an arm64 Python or Docker image, not an emulated x86 one.
    when: {context: '\bM[1-5]\b.{0,20}(mac|chip|pro|max)|mac.{0,30}\bM[1-5]\b|apple silicon'}
    sure: true
  - text: In a virtual machine, set the CPU type to `host`, so that the guest sees all of the processor's instructions.
    presumes: [x86, own-machine]
    when: {context: '\bVM\b|virtual ?(machine|box)|vmware|proxmox|qemu|\bkvm\b|hyper-v|\bvps\b|虚拟机'}
  - text: TensorFlow's wheels need AVX from 1.6 on. Without it, build TensorFlow from source, or use another machine.
    presumes: x86
    when: {context: 'tensorflow'}
  - text: Look for `avx` and `avx2` in the output of `lscpu`. Old processors and virtual machines often lack them, and then need a build without AVX, or one compiled on that machine.
    presumes: [x86, shell]
    when: {os: linux}
  - text: Check on its maker's page whether the processor has AVX and AVX2. If not, it needs a build without them.
    presumes: x86
    when: {os: windows, context: 'windows|0xc000001d|1073741795|3221225501'}
  - text: To find the library, run with `python -X faulthandler`. Then install another release of it, or compile it on this machine.
    presumes: python
    tried: 'faulthandler'
    unless: {context: 'Fatal Python error|cpu_feature_guard'}
sources:
  - https://github.com/tensorflow/tensorflow/issues/19104
examples:
  match:
    - 'Illegal instruction (core dumped)'
    - 'OSError: [WinError -1073741795] Windows Error 0xc000001d'
  no_match:
    - 'RuntimeError: CUDA error: an illegal instruction was encountered'
